package org.nativekb.hit;

import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.EntityDamageEvent;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.HitData;
import org.nativekb.server.Entities;

/** The attacker's share of an attack: its kind and its strength. The server reads these before the damage event. */
final class Blow {
    /** Null for damage that no profile covers. */
    final AttackKind kind;
    final boolean isPluginDamage;
    /** Of Knockback, or of an arrow's Punch. */
    final int level;
    final double attackKnockback;
    final boolean isSpear;
    /** Null except for a player's click. */
    final SprintState.AtClick sprint;

    private Blow(AttackKind kind, boolean isPluginDamage, int level, double attackKnockback, boolean isSpear,
            SprintState.AtClick sprint) {
        this.kind = kind;
        this.isPluginDamage = isPluginDamage;
        this.level = level;
        this.attackKnockback = attackKnockback;
        this.isSpear = isSpear;
        this.sprint = sprint;
    }

    static Blow plain(AttackKind kind) {
        return new Blow(kind, false, 0, 0, false, null);
    }

    static Blow byPlugin(AttackKind kind) {
        return new Blow(kind, true, 0, 0, false, null);
    }

    static Blow ofArrow(int punchLevel) {
        return new Blow(AttackKind.ARROW, false, punchLevel, 0, false, null);
    }

    /** {@code sprint} is null for a mob. */
    static Blow inMelee(AttackKind kind, Entities entities, EntityDamageEvent event, LivingEntity attacker,
            SprintState.AtClick sprint) {
        return new Blow(kind, false, entities.knockbackLevelOf(attacker), entities.attackKnockbackOf(attacker),
                entities.isSpearHit(event), sprint);
    }

    HitData toData() {
        HitData data = new HitData(kind);
        data.setWeapon(level, attackKnockback, isSpear);
        if (sprint != null) {
            sprint.addTo(data);
        }
        return data;
    }
}
