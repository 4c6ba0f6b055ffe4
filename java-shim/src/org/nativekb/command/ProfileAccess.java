package org.nativekb.command;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;

/** Lets a tester change only some profiles: nativekb.edit.NAME gives edit, set and unset for that one. */
final class ProfileAccess {
    static final String EDIT_ALL = "nativekb.edit";

    private static final String PREFIX = EDIT_ALL + ".";
    private static final List<String> SUBCOMMANDS = Arrays.asList("edit", "set", "unset");

    private ProfileAccess() {
    }

    static String permissionFor(String profile) {
        return PREFIX + profile.toLowerCase(Locale.ROOT);
    }

    static boolean mayEdit(CommandSender sender, String profile) {
        return sender.hasPermission(EDIT_ALL) || sender.hasPermission(permissionFor(profile));
    }

    /** Whether the sender may use it on any profile at all. */
    static boolean mayUse(CommandSender sender, Subcommand subcommand) {
        return sender.hasPermission(subcommand.permission()) || SUBCOMMANDS.contains(subcommand.name)
                && sender instanceof Player && ((Player) sender).getEffectivePermissions().stream()
                        .anyMatch(given -> given.getValue() && given.getPermission().startsWith(PREFIX));
    }

    /** What is missing, or null for nothing. An editor that is opened with no name checks the profile itself. */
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
