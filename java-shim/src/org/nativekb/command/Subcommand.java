package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.command.CommandRunner.StepThread;

/** A subcommand of /kb. Its usage line gives its name, permission, help and number of arguments. */
final class Subcommand {
    /** Lets a tester change only some profiles: nativekb.edit.NAME gives these subcommands for that one. */
    private static final List<String> FOR_ONE_PROFILE = Arrays.asList("edit", "set", "unset");
    private static final String PROFILE_PREFIX = "nativekb.edit.";

    interface Action {
        void run(Chat chat, List<String> arguments) throws InvalidInputException;
    }

    final String name;
    final String usage;
    final String summary;
    final StepThread thread;

    private final Action action;
    private final List<Completer> completers;
    private final int minArguments;
    private final int maxArguments;

    /**
     * In {@code usage}, brackets mark optional arguments, and "..." lets the last one and its completer repeat. A
     * leading [PLAYER] that is left out reaches the action as the sender's name. An action that needs a second thread
     * ends with {@link StepThread#then}.
     */
    Subcommand(String usage, String summary, StepThread thread, Action action, Completer... completers) {
        name = usage.split(" ")[0];
        this.usage = usage;
        this.summary = summary;
        this.thread = thread;
        this.action = action;
        this.completers = Arrays.asList(completers);
        minArguments = usage.replaceAll(" \\[.*\\]", "").split(" ").length - 1;
        maxArguments = usage.contains("...") ? Integer.MAX_VALUE : usage.split(" ").length - 1;
    }

    static List<String> namesOf(List<Subcommand> subcommands) {
        return subcommands.stream().map(subcommand -> subcommand.name).collect(Collectors.toList());
    }

    void run(Chat chat, List<String> typed) throws InvalidInputException {
        List<String> arguments = new ArrayList<>(typed);
        if (typed.size() == minArguments && usage.startsWith(name + " [PLAYER")) {
            String hint = " In the console, type /kb " + usage.replaceFirst("\\[.*?\\]", "PLAYER") + ".";
            arguments.add(0, chat.requirePlayer(hint).getName());
        }
        action.run(chat, arguments);
    }

    String permission() {
        return "nativekb." + name;
    }

    static String permissionFor(String profile) {
        return PROFILE_PREFIX + profile.toLowerCase(Locale.ROOT);
    }

    static String denial(String permission) {
        return "You need the permission " + permission + ".";
    }

    /** Whether the sender may use the subcommand on at least one profile. */
    boolean isAllowed(CommandSender sender) {
        return sender.hasPermission(permission()) || FOR_ONE_PROFILE.contains(name)
                && sender instanceof Player && ((Player) sender).getEffectivePermissions().stream()
                        .anyMatch(given -> given.getValue() && given.getPermission().startsWith(PROFILE_PREFIX));
    }

    /** The missing permission, or null. An editor that is opened with no name checks the profile itself. */
    String missingPermission(CommandSender sender, List<String> arguments) {
        if (sender.hasPermission(permission())) {
            return null;
        }
        if (!isAllowed(sender)) {
            return permission();
        }
        String own = arguments.isEmpty() ? null : permissionFor(arguments.get(0));
        return own == null || sender.hasPermission(own) ? null : own;
    }

    boolean accepts(List<String> arguments) {
        boolean hasPairInOneWord = usage.contains(" KEY VALUE") && arguments.size() > 1
                && (arguments.get(1).contains("=") || arguments.get(1).contains(":"));
        return arguments.size() + (hasPairInOneWord ? 1 : 0) >= minArguments && arguments.size() <= maxArguments;
    }

    Completer completerAfter(List<String> arguments) {
        int index = usage.contains("...") ? Math.min(arguments.size(), completers.size() - 1) : arguments.size();
        return index >= 0 && index < completers.size() ? completers.get(index) : Completer.NOTHING;
    }
}
