package org.bukkit.permissions;

public class Permission {
    private final PermissionDefault usual;

    public Permission(String name, PermissionDefault usual) {
        this.usual = usual;
    }

    public PermissionDefault getDefault() {
        return usual;
    }
}
