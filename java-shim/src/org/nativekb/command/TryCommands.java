package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Arc;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Profile;
import org.nativekb.platform.ArmourStands;
import org.nativekb.platform.ServerFeatures;

/** The subcommands that let one player feel a hit, or deal one. */
final class TryCommands {
    private static final String PLAYER = "player";
    private static final String TEST_OTHERS = "nativekb.test.others";
    private static final int MAX_PROFILES = 8;

    private final CommandContext context;
    private final List<String> options = new ArrayList<>();
    private final List<String> optionsWithValue = new ArrayList<>();

    TryCommands(CommandContext context) {
        this.context = context;
        List<String> lines = new ArrayList<>(context.optionsOf("hit"));
        lines.add(PLAYER + " NAME");
        for (String line : lines) {
            String[] words = line.split(" ");
            options.add(words[0]);
            if (!"-".equals(words[1])) {
                optionsWithValue.add(words[0]);
            }
        }
    }

    List<Subcommand> all() {
        Completer hitOptions = context.options("hit");
        Completer words = context.profiles().or(hitOptions).or(arguments -> Collections.singletonList(PLAYER));
        return Arrays.asList(
                new Subcommand("test [PROFILE... OPTION...]", "test a hit on yourself (example: /kb test mmc sprint)",
                        RunsOn.SERVER, this::test, Completer.chosenBy(arguments -> {
                            String last = arguments.isEmpty() ? "" : optionIn(arguments.get(arguments.size() - 1));
                            return PLAYER.equals(last) ? context.players()
                                    : optionsWithValue.contains(last) ? hitOptions : words;
                        })),
                new Subcommand("dummy [PROFILE|off]", "place a dummy that takes knockback like a player", RunsOn.SENDER,
                        this::dummy, context.profiles().or(arguments -> Collections.singletonList("off"))));
    }

    /** On a server thread. */
    void test(Chat chat, List<String> arguments) throws InvalidInputException {
        List<String> words = new ArrayList<>(arguments);
        List<String> profiles = takeProfiles(words);
        Player player = takePlayer(chat, words);
        if (profiles.isEmpty()) {
            profiles.add(context.profileAt(player));
        }
        context.queue.then(chat, RunsOn.WORKER, () -> {
            List<Arc> arcs = new ArrayList<>();
            for (String profile : profiles) {
                List<String> query = new ArrayList<>(words);
                query.add(0, profile);
                arcs.addAll(context.ask("hit", query).arcs);
            }
            chat.say("Testing " + arcs.stream().map(arc -> arc.profile).collect(Collectors.joining(", then "))
                    + " on " + player.getName() + ".");
            context.tuning.test(player, arcs, chat::say);
        });
    }

    /** On the sender's thread. With {@code typed} null, the dummy follows the sender's own profile. */
    void placeDummy(Chat chat, String typed) throws InvalidInputException {
        Player player = chat.player("");
        if (!ArmourStands.exist()) {
            throw new InvalidInputException("The dummy needs Minecraft 1.8 or later.");
        }
        if (ServerFeatures.isCarried(player) || !player.isOnGround()) {
            throw new InvalidInputException("Stand on the ground first, and look where you want the dummy.");
        }
        String name = typed == null ? context.profileAt(player) : typed;
        context.queue.then(chat, RunsOn.WORKER, () -> {
            Profile profile;
            try (Configuration config = context.manager.live().open()) {
                profile = config.profile(name);
            }
            if (!profile.covers(AttackKind.PLAYER, false)) {
                throw new InvalidInputException("Profile " + profile.name + " uses the server's own knockback, which a "
                        + "dummy cannot show. Choose another profile, for example /kb dummy vanilla.");
            }
            context.queue.then(chat, RunsOn.SENDER, () -> {
                context.tuning.placeDummy(player, typed == null ? null : profile.name, chat::say);
                chat.say("Placed a dummy with profile " + profile.name + ". Hit it. /kb dummy off removes it.");
            });
        });
    }

    private void dummy(Chat chat, List<String> arguments) throws InvalidInputException {
        if (!arguments.isEmpty() && "off".equalsIgnoreCase(arguments.get(0))) {
            chat.say(context.tuning.removeDummy(chat.player("")) ? "Removed your dummy." : "You have no dummy.");
        } else {
            placeDummy(chat, arguments.isEmpty() ? null : arguments.get(0));
        }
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
            return isFirst && !options.contains(option);
        }
        return !optionsWithValue.contains(option) || words.size() == 1 || options.contains(optionIn(words.get(1)))
                || context.manager.profileNames().contains(words.get(1));
    }

    private Player takePlayer(Chat chat, List<String> words) throws InvalidInputException {
        for (int at = 0; at < words.size(); at++) {
            if (PLAYER.equals(optionIn(words.get(at)))) {
                String[] pair = words.remove(at).split("=", 2);
                if (pair.length == 1 && at == words.size()) {
                    throw new InvalidInputException("Type a player's name after the word 'player'.");
                }
                Player player = context.player(pair.length > 1 ? pair[1] : words.remove(at));
                if (player != chat.reader() && !chat.reader().hasPermission(TEST_OTHERS)) {
                    throw new InvalidInputException("You need the permission " + TEST_OTHERS + ".");
                }
                if (!player.isOnline()) {
                    throw new InvalidInputException(player.getName() + " is an NPC. A test needs a real player.");
                }
                return player;
            }
        }
        return chat.player(" In the console, type /kb test PROFILE player NAME.");
    }
}
