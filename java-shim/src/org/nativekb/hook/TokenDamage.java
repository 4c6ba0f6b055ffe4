package org.nativekb.hook;

import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.nativekb.bridge.AttackKind;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PlayerState;
import org.nativekb.platform.HarmlessHits;
import org.nativekb.platform.HitTimer;
import org.nativekb.platform.ServerFeatures;
import org.nativekb.platform.VelocityChangedFlag;
import org.nativekb.platform.Weapons;

/**
 * From 1.9 a player is pushed only by a hit that does some damage. Where the API has no other way, a snowball, egg,
 * pearl or rod is given a tiny amount. That counts as an attack, so it needs a value in the profile.
 */
final class TokenDamage {
    private static final double AMOUNT = 1e-4;
    private static final boolean IS_NEEDED = ServerFeatures.IS_MODERN && !HarmlessHits.canPush();

    private TokenDamage() {
    }

    /** Whether the server has dropped this hit for doing no damage. A hit that it takes starts the timer. */
    static boolean wasIgnored(PendingHit hit, VelocityChangedFlag velocityFlag) {
        if (!isLacking(hit)) {
            return false;
        }
        LivingEntity victim = hit.victim.entity;
        int timer = victim.getMaximumNoDamageTicks() - hit.age();
        return timer > 0 ? HitTimer.of(victim) != timer : !velocityFlag.isSet(victim);
    }

    /** For a covered hit, before other plugins see its damage. */
    static void addIfWanted(PendingHit hit) {
        if (isLacking(hit) && hit.profile().hasValueFor(hit.kind)) {
            hit.event.setDamage(AMOUNT);
            // The server has already decided that the hit is not blocked, so this damage would push through a shield.
            if (Weapons.isShielded(hit.event, (Player) hit.victim.entity)) {
                hit.event.setDamage(0);
            }
        }
    }

    private static boolean isLacking(PendingHit hit) {
        return IS_NEEDED && hit.kind.isProjectile() && hit.kind != AttackKind.ARROW && hit.victim instanceof PlayerState
                && hit.event.getDamage() == 0;
    }
}
