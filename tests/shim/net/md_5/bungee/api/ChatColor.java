package net.md_5.bungee.api;

public enum ChatColor {
    WHITE, GRAY, DARK_GRAY, GOLD, GREEN, RED, AQUA
}
