package org.bukkit.permissions;

public class PermissionAttachmentInfo {
    private final String permission;
    private final PermissionAttachment attachment;
    private final boolean value;

    public PermissionAttachmentInfo(String permission, PermissionAttachment attachment, boolean value) {
        this.permission = permission;
        this.attachment = attachment;
        this.value = value;
    }

    public String getPermission() {
        return permission;
    }

    public PermissionAttachment getAttachment() {
        return attachment;
    }

    public boolean getValue() {
        return value;
    }
}
