package org.nativekb.server;

import org.bukkit.entity.Player;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionAttachmentInfo;
import org.bukkit.plugin.PluginManager;

/** Tells a permission that a player was given from one that they have as an operator, or through *. */
public final class Permissions {
    /** Only * grants it. */
    private static final String NEVER_GIVEN = "nativekb-never-given";

    private Permissions() {
    }

    public static boolean wasGiven(Player player, String name, PluginManager plugins) {
        if (!player.isPermissionSet(name) || !player.hasPermission(name)) {
            return false;
        }
        boolean comesWithOp = player.isOp() && isForOperators(plugins.getPermission(name));
        if (!comesWithOp && !(player.isPermissionSet(NEVER_GIVEN) && player.hasPermission(NEVER_GIVEN))) {
            return true;
        }
        // This list is slow to make. Bukkit's has the operators' defaults too, with no attachment.
        for (PermissionAttachmentInfo listed : player.getEffectivePermissions()) {
            if (listed.getPermission().equalsIgnoreCase(name)) {
                return listed.getValue() && (!comesWithOp || listed.getAttachment() != null);
            }
        }
        return false;
    }

    private static boolean isForOperators(Permission registered) {
        return registered != null && registered.getDefault().getValue(true) && !registered.getDefault().getValue(false);
    }
}
