package org.bukkit;

public enum Material {
    SHIELD, CROSSBOW, NETHERITE_HELMET, MUSIC_DISC_CREATOR
}
