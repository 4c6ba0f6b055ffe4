package org.bukkit;

public enum SoundCategory {
    PLAYERS
}
