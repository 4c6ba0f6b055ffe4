package org.bukkit.permissions;

public class PermissionAttachment {
}
