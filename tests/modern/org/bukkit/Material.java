package org.bukkit;

public enum Material {
    NETHERITE_HELMET
}
