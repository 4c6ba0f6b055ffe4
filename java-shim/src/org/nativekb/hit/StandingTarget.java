package org.nativekb.hit;

import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.HitData;

/** Works out what a hit on an entity would do to a player in its place, when the server itself gives no push. */
public final class StandingTarget {
    private final Hits hits;
    private final Players players;
    private final ProfileChooser chooser;

    public StandingTarget(Hits hits, Players players, ProfileChooser chooser) {
        this.hits = hits;
        this.players = players;
        this.chooser = chooser;
    }

    /** The profile of that name. For null, the one that the player would get from that hit, on their thread. */
    public Choice choose(String profile, Player player, Entity damager) {
        return profile == null ? chooser.choose(player, players.add(player), damager) : chooser.named(profile);
    }

    /** The velocity, for a player's click or a projectile. Null if the profile leaves the hit to the server. */
    public Vector take(EntityDamageByEntityEvent event, AttackKind kind, Choice choice) {
        LivingEntity target = (LivingEntity) event.getEntity();
        Blow blow = hits.readBlow(kind, event, target, event.getDamager());
        if (blow == null) {
            return null;
        }
        Attack attack = new Attack(target, null, event.getDamager(), blow, choice, false);
        HitData data = hits.readAttacker(attack, attack.source.getLocation());
        // The server's copy of a player's velocity keeps no push from a click.
        hits.readVictim(attack, data, target.getLocation(), new Vector(0, target.getVelocity().getY(), 0));
        data.setVictimState(false, !target.isOnGround(), false);
        if (!data.compute(choice.profile)) {
            return null;
        }
        attack.spendSprint();
        if (blow.sprint != null) {
            blow.sprint.endAsServerDoes(blow.level > 0);
        }
        return Hit.velocityOf(data, data.isSentAfterStep());
    }
}
