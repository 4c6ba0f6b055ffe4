package org.bukkit.entity;

public interface Explosive extends Entity {
    float getYield();
}
