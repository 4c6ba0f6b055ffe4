package org.bukkit;

public enum EntityEffect {
    HURT
}
