package org.bukkit.entity;

import org.nativekb.declarations.Since;

public interface ArmorStand extends LivingEntity {
    void setArms(boolean hasArms);

    void setBasePlate(boolean hasPlate);

    @Since(paper = "1.14")
    default void setCanTick(boolean canTick) {
        throw new UnsupportedOperationException();
    }
}
