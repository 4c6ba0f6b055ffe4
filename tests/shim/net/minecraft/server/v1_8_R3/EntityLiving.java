package net.minecraft.server.v1_8_R3;

import org.nativekb.host.Mob;

public class EntityLiving extends Entity {
    public EntityLiving(Mob mob) {
        super(mob);
    }

    /** The timer that the game checks a hit against. */
    public int hitTimer() {
        return noDamageTicks;
    }

    public void setHitTimer(int ticks) {
        noDamageTicks = ticks;
    }

    public boolean isImmune() {
        return false;
    }

    public void countDown() {
        noDamageTicks = Math.max(0, noDamageTicks - 1);
    }
}
