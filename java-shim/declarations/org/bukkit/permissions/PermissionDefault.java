package org.bukkit.permissions;

public enum PermissionDefault {
    TRUE, OP, NOT_OP;

    public boolean getValue(boolean isOperator) {
        return this == TRUE || this == (isOperator ? OP : NOT_OP);
    }
}
