package org.bukkit.block;

public interface Block {
    boolean isEmpty();

    /** Really a Material, which differs in every version. Reached by reflection. */
    Object getType();
}
