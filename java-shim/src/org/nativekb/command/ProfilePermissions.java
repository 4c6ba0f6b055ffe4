package org.nativekb.command;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;

/** Lets a tester change only some profiles: nativekb.edit.NAME gives edit, set and unset for that one. */
final class ProfilePermissions {
    static final String EDIT_ALL = "nativekb.edit";

    private static final String PREFIX = EDIT_ALL + ".";
    private static final List<String> SUBCOMMANDS = Arrays.asList("edit", "set", "unset");

    private ProfilePermissions() {
    }

    static String permissionFor(String profile) {
        return PREFIX + profile.toLowerCase(Locale.ROOT);
    }

    static String denial(String permission) {
        return "You need the permission " + permission + ".";
    }

    static boolean mayEdit(CommandSender sender, String profile) {
        return sender.hasPermission(EDIT_ALL) || sender.hasPermission(permissionFor(profile));
    }

    /** Whether the sender may use the subcommand on at least one profile. */
    static boolean mayUse(CommandSender sender, Subcommand subcommand) {
        return sender.hasPermission(subcommand.permission()) || SUBCOMMANDS.contains(subcommand.name)
                && sender instanceof Player && ((Player) sender).getEffectivePermissions().stream()
                        .anyMatch(given -> given.getValue() && given.getPermission().startsWith(PREFIX));
    }

    /** The missing permission, or null. An editor that is opened with no name checks the profile itself. */
    static String missingPermission(CommandSender sender, Subcommand subcommand, List<String> arguments) {
        if (sender.hasPermission(subcommand.permission())) {
            return null;
        }
        if (!mayUse(sender, subcommand)) {
            return subcommand.permission();
        }
        String own = arguments.isEmpty() ? null : permissionFor(arguments.get(0));
        return own == null || sender.hasPermission(own) ? null : own;
    }
}
