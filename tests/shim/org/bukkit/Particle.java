package org.bukkit;

public enum Particle {
    FLAME, VILLAGER_HAPPY
}
