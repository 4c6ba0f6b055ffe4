package org.bukkit.damage;

public enum DamageType {
    GENERIC, THROWN, SPEAR
}
