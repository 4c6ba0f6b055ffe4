package org.bukkit;

public enum Material {
    AIR, STONE, STEP, FENCE, STATIONARY_WATER, LAVA, WEB, LADDER, STICK, WOOD_SWORD;

    public boolean isOccluding() {
        return this == STONE;
    }
}
