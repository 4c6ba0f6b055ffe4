package net.minecraft.server.v1_8_R3;

import org.nativekb.host.Bot;

public class EntityHuman extends EntityLiving {
    public EntityHuman(Bot player) {
        super(player);
    }

    /** From 1.9: the attack charge, this share of a tick from now. */
    public float n(float partOfTick) {
        return ((Bot) getBukkitEntity()).chargeAfter(partOfTick);
    }
}
