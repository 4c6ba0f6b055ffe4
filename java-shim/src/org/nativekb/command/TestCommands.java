package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Arc;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Profile;
import org.nativekb.server.Api;

/** /kb test and /kb dummy, which let one player try a profile alone. */
final class TestCommands {
    private static final String PLAYER = "player";
    private static final String TEST_OTHERS = "nativekb.test.others";
    private static final int MAX_PROFILES = 8;

    private final CommandContext context;
    private final QueryOptions options = new QueryOptions("hit");

    TestCommands(CommandContext context) {
        this.context = context;
    }

    List<Subcommand> all() {
        Completer hitOptions = options.completerOr(Completer.NOTHING);
        Completer words = context.profiles().or(hitOptions).or(Completer.of(PLAYER));
        Completer testWords = (arguments, start) -> {
            String last = arguments.isEmpty() ? "" : optionIn(arguments.get(arguments.size() - 1));
            return (PLAYER.equals(last) ? context.players.completer() : options.takesValue(last) ? hitOptions : words)
                    .matches(arguments, start);
        };
        return Arrays.asList(
                new Subcommand("test [PROFILE... OPTION...]", "test a hit on yourself (example: /kb test mmc sprint)",
                        context.server, this::test, testWords),
                new Subcommand("dummy [PROFILE|off]", "place a dummy that takes knockback like a player",
                        context.sender, this::dummy, context.profiles().or(Completer.of("off"))));
    }

    /** On a server thread. */
    void test(Chat chat, List<String> arguments) throws InvalidInputException {
        List<String> words = new ArrayList<>(arguments);
        List<String> profiles = takeProfiles(words);
        Player player = takePlayer(chat, words);
        if (profiles.isEmpty()) {
            profiles.add(context.profileAt(player));
        }
        context.worker.then(() -> {
            List<Arc> arcs = new ArrayList<>();
            for (String profile : profiles) {
                arcs.addAll(context.query("hit", Arguments.prepend(profile, words)).arcs);
            }
            chat.info("Testing " + arcs.stream().map(arc -> arc.profile).collect(Collectors.joining(", then "))
                    + " on " + player.getName() + ".");
            context.tuning.test(player, arcs, chat::info);
        });
    }

    /** On the sender's thread. With {@code typed} null, the dummy follows the sender's own profile. */
    void placeDummy(Chat chat, String typed) throws InvalidInputException {
        Player player = chat.requirePlayer("");
        if (!Api.HAS_ARMOUR_STANDS) {
            throw new InvalidInputException("The dummy needs Minecraft 1.8 or later.");
        }
        if (context.game.entities.isCarried(player) || !player.isOnGround()) {
            throw new InvalidInputException("Stand on the ground first, and look where you want the dummy.");
        }
        String name = typed == null ? context.profileAt(player) : typed;
        context.worker.then(() -> {
            Profile profile = context.profile(name);
            if (!profile.covers(AttackKind.PLAYER, false)) {
                throw new InvalidInputException("Profile " + profile.name + " uses the server's own knockback, which a "
                        + "dummy cannot show. Choose another profile, for example /kb dummy vanilla.");
            }
            context.sender.then(() -> {
                context.tuning.placeDummy(player, typed == null ? null : profile.name, chat::info);
                chat.info("Placed a dummy with profile " + profile.name + ". Hit it. /kb dummy off removes it.");
            });
        });
    }

    private void dummy(Chat chat, List<String> arguments) throws InvalidInputException {
        if (!arguments.isEmpty() && "off".equalsIgnoreCase(arguments.get(0))) {
            chat.info(context.tuning.removeDummy(chat.requirePlayer("")) ? "Removed your dummy."
                    : "You have no dummy.");
        } else {
            placeDummy(chat, arguments.isEmpty() ? null : arguments.get(0));
        }
    }

    private boolean isOption(String name) {
        return PLAYER.equals(name) || options.has(name);
    }

    private boolean takesValue(String option) {
        return PLAYER.equals(option) || options.takesValue(option);
    }

    private static String optionIn(String word) {
        return word.toLowerCase(Locale.ROOT).replaceAll("^-+|=.*", "").replace('_', '-');
    }

    private List<String> takeProfiles(List<String> words) throws InvalidInputException {
        List<String> profiles = new ArrayList<>();
        while (!words.isEmpty() && startsWithProfile(words, profiles.isEmpty())) {
            profiles.add(words.remove(0));
        }
        if (profiles.size() > MAX_PROFILES) {
            throw new InvalidInputException("You can test up to " + MAX_PROFILES + " profiles at a time.");
        }
        return profiles;
    }

    /** A profile may have an option's name, as "combo" often does. It is then the option only before a value. */
    private boolean startsWithProfile(List<String> words, boolean isFirst) {
        String option = optionIn(words.get(0));
        if (!context.manager.profileNames().contains(words.get(0))) {
            return isFirst && !isOption(option);
        }
        return !takesValue(option) || words.size() == 1 || isOption(optionIn(words.get(1)))
                || context.manager.profileNames().contains(words.get(1));
    }

    private Player takePlayer(Chat chat, List<String> words) throws InvalidInputException {
        for (int at = 0; at < words.size(); at++) {
            if (PLAYER.equals(optionIn(words.get(at)))) {
                String[] pair = words.remove(at).split("=", 2);
                if (pair.length == 1 && at == words.size()) {
                    throw new InvalidInputException("Type a player's name after the word 'player'.");
                }
                Player player = context.players.find(pair.length > 1 ? pair[1] : words.remove(at));
                if (player != chat.sender() && !chat.sender().hasPermission(TEST_OTHERS)) {
                    throw new InvalidInputException(Subcommand.denial(TEST_OTHERS));
                }
                if (!player.isOnline()) {
                    throw new InvalidInputException(player.getName() + " is an NPC. A test needs a real player.");
                }
                return player;
            }
        }
        return chat.requirePlayer(" In the console, type /kb test PROFILE player NAME.");
    }
}
