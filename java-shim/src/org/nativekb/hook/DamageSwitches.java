package org.nativekb.hook;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.Profile;
import org.nativekb.combat.CombatServices;

/** The keys that stop a hit altogether: sweep: off, in either player's profile, and bow-boost: off. */
final class DamageSwitches {
    private DamageSwitches() {
    }

    static boolean forbid(CombatServices services, AttackKind kind, Entity victim, Entity damager) {
        if (kind == AttackKind.SWEEP && services.features.has(Feature.SWEEP_OFF)) {
            return profileOf(services, damager, damager).has(Feature.SWEEP_OFF)
                    || profileOf(services, victim, damager).has(Feature.SWEEP_OFF);
        }
        return kind == AttackKind.ARROW && services.features.has(Feature.BOW_BOOST_OFF) && victim instanceof Player
                && victim.equals(((Projectile) damager).getShooter())
                && profileOf(services, victim, damager).has(Feature.BOW_BOOST_OFF);
    }

    private static Profile profileOf(CombatServices services, Entity entity, Entity source) {
        return entity instanceof Player
                ? services.choiceFor(services.victims.addPlayer((Player) entity), source).profile
                : services.choiceAt(entity.getLocation(), null).profile;
    }
}
