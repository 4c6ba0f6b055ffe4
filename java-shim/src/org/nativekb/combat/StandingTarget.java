package org.nativekb.combat;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Choice;

/** Works out what a hit on an entity would do to a player in its place, when the server itself gives no push. */
public final class StandingTarget {
    private final CombatServices services;
    private final HitReader reader;
    private final Victim victim;

    public StandingTarget(CombatServices services, HitReader reader, LivingEntity entity) {
        this.services = services;
        this.reader = reader;
        victim = new Victim(entity);
    }

    /** The profile of that name. For null, the one that the player would get from that hit, on their thread. */
    public Choice choose(String profile, Player player, Entity damager) {
        return profile == null ? services.choiceFor(services.victims.addPlayer(player), damager)
                : services.config.choose("", profile, 0, 0, 0);
    }

    /** The velocity, for a player's click or a projectile. Null if the profile leaves the hit to the server. */
    public Vector take(EntityDamageEvent event, Entity damager, AttackKind kind, Choice choice) {
        PendingHit hit = victim.open(event);
        victim.close(event);
        hit.source = damager;
        hit.report.start(choice);
        reader.readAttack(hit, kind);
        reader.readPlaces(hit);
        Location at = victim.entity.getLocation();
        hit.data.setVictim(at.getX(), at.getY(), at.getZ(), false, !victim.entity.isOnGround());
        // The server's copy of a player's velocity keeps no push from a click.
        hit.data.setPreviousVelocity(0, victim.entity.getVelocity().getY(), 0);
        if (!hit.data.compute(choice.profile)) {
            return null;
        }
        hit.useResult(hit.data.isSentAfterStep());
        hit.spendSprint();
        if (hit.spendsSprint && hit.attacker.player.isSprinting()) {
            // As the server does after a sprint hit, so that the next one needs a W-tap.
            hit.attacker.player.setSprinting(false);
        }
        return hit.velocity();
    }
}
