package org.nativekb.modern.game;

import net.minecraft.server.v1_8_R3.Entity;
import org.nativekb.family.Feature;
import org.nativekb.host.Mob;

/** The LivingEntity of a server with Mojang's names. */
public class MojangLiving extends Entity implements BrokenInternalsSpear {
    /** 26.3 keeps the hit window here. Its older timer, which the API still reads and writes, stops all damage. */
    public int damageCooldownTime;
    public int attackStrengthTicker;

    public MojangLiving(Mob mob) {
        super(mob);
    }

    @Override
    public int chargeTicksGiven() {
        return attackStrengthTicker;
    }

    public int hitTimer() {
        return Feature.GAME_26_3.isPresent() ? damageCooldownTime : noDamageTicks;
    }

    public void setHitTimer(int ticks) {
        if (Feature.GAME_26_3.isPresent()) {
            damageCooldownTime = ticks;
        } else {
            noDamageTicks = ticks;
        }
    }

    public boolean isImmune() {
        return Feature.GAME_26_3.isPresent() && noDamageTicks > 0;
    }

    public void countDown() {
        noDamageTicks = Math.max(0, noDamageTicks - 1);
        damageCooldownTime = Math.max(0, damageCooldownTime - 1);
    }
}
