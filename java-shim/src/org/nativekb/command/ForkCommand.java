package org.nativekb.command;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Profile;
import org.nativekb.bridge.Reports;
import org.nativekb.server.internals.Forks;

/** The /kb of WindSpigot or NachoSpigot, which does not know that NativeKB decides hits. Server thread only. */
final class ForkCommand {
    /** Each takes one profile, and NativeKB has no such word. */
    private static final List<String> OWN_WORDS = Arrays.asList("load", "view", "projectile");
    /** NativeKB has these too, with the same argument. */
    private static final List<String> SHARED_WORDS = Arrays.asList("create", "delete");

    final Command command;
    /** The prefixed label, such as ns:kb. */
    final String label;

    private final CommandContext context;
    private final Forks forks;

    ForkCommand(CommandContext context, Command command, String label) {
        this.context = context;
        this.command = command;
        this.label = label;
        forks = context.game.internals.forks;
    }

    static boolean isShared(List<String> words) {
        return words.size() == 2 && SHARED_WORDS.contains(lowerCase(words.get(0)));
    }

    /** Whether both have a command of that name, with other arguments. */
    static boolean hasNamesake(String name) {
        return "set".equals(name) || "edit".equals(name);
    }

    /** Whether the words make sense to the fork, and are no slip in one of our commands. */
    boolean isPlainlyItsOwn(List<String> words) {
        if (isCommand(words, "set", 2)) {
            return !forks.valuesOf(words.get(1)).isEmpty()
                    && context.plugin.getServer().getPlayerExact(words.get(2)) != null;
        }
        if (isCommand(words, "edit", 3)) {
            return forks.valuesOf(words.get(1)).containsKey(lowerCase(words.get(2)));
        }
        return OWN_WORDS.stream().anyMatch(word -> isCommand(words, word, 1));
    }

    /** Runs it, and warns if it changed something that hits do not use. */
    void run(Chat chat, String typedLabel, String[] rawArguments) {
        List<String> words = Arrays.asList(rawArguments);
        CommandSender sender = chat.sender();
        Object before = subjectOf(words);
        command.execute(sender, typedLabel, rawArguments);
        // Both forks take commands from players only.
        if (sender instanceof Player && !Objects.equals(before, subjectOf(words))) {
            warnIfUnused(chat, (Player) sender, words);
        }
    }

    /** What the words would change, as it is now. Null if that is nothing. */
    private Object subjectOf(List<String> words) {
        if (isCommand(words, "load", 1)) {
            return forks.loadedProfileName();
        }
        if (isCommand(words, "edit", 3)) {
            return forks.valuesOf(words.get(1));
        }
        Player target = isCommand(words, "set", 2) ? playerNamed(words.get(2)) : null;
        return target == null ? null : forks.profileNameOf(target);
    }

    private void warnIfUnused(Chat chat, Player admin, List<String> words) {
        boolean isForOnePlayer = isCommand(words, "set", 2);
        Player victim = isForOnePlayer ? playerNamed(words.get(2)) : admin;
        AttackKind kind = isCommand(words, "edit", 3) ? kindOf(words.get(2)) : AttackKind.PLAYER;
        Profile used = profileOf(victim);
        if (used.covers(kind, false)) {
            chat.warn("Hits on " + (victim == admin ? "you" : victim.getName()) + " use NativeKB's profile " + used.name
                    + ", not the server's profile " + words.get(1) + ". " + adviceFor(words, used.name, victim));
        } else if (!isForOnePlayer && mayBeCoveredElsewhere(kind)) {
            chat.warn("The server's profile " + words.get(1) + " does not count where NativeKB has a profile for the "
                    + "hit. /kb list shows those places, and /kb edit PROFILE changes their knockback.");
        }
    }

    private String adviceFor(List<String> words, String used, Player victim) {
        if (isCommand(words, "edit", 3)) {
            String key = lowerCase(words.get(2));
            boolean hasKey = context.report(reports -> reports.keyNames(used)).contains(key);
            return "To change them, type /kb " + (hasKey ? "set " : "edit ") + Arguments.quoted(used)
                    + (hasKey ? " " + key + " " + words.get(3) : "") + ".";
        }
        return "To choose another, type " + (isCommand(words, "set", 2) ? "/kb assign " + victim.getName() + " PROFILE"
                : "/kb default PROFILE, or /kb bind ARENA PROFILE for an arena")
                + ". /kb import knockback.yml copies the server's profiles into NativeKB.";
    }

    private boolean mayBeCoveredElsewhere(AttackKind kind) {
        return !context.manager.arenaNames().isEmpty() || !context.report(Reports::rules).isEmpty()
                || context.plugin.getServer().getOnlinePlayers().stream()
                        .anyMatch(player -> profileOf(player).covers(kind, false));
    }

    private Profile profileOf(Player player) {
        return context.combat.standingTarget.choose(null, player, null).profile;
    }

    /** The fork's keys for a projectile start with its name, as in rod-vertical. */
    private static AttackKind kindOf(String key) {
        return Arrays.stream(AttackKind.values()).filter(kind -> lowerCase(key).startsWith(lowerCase(kind + "-")))
                .findAny().orElse(AttackKind.PLAYER);
    }

    /** The fork takes the start of a name too. */
    private Player playerNamed(String name) {
        return context.plugin.getServer().getPlayer(name);
    }

    private static boolean isCommand(List<String> words, String name, int arguments) {
        return words.size() == arguments + 1 && name.equalsIgnoreCase(words.get(0));
    }

    private static String lowerCase(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
