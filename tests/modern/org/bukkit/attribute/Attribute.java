package org.bukkit.attribute;

public enum Attribute {
    KNOCKBACK_RESISTANCE, ATTACK_KNOCKBACK, ATTACK_SPEED
}
