package org.bukkit.entity;

public interface TNTPrimed extends Explosive {
    Entity getSource();

    int getFuseTicks();
}
