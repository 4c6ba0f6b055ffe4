package org.nativekb.server;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.TNTPrimed;
import org.nativekb.bridge.HitData;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Core;
import org.nativekb.hit.Hit;

/** What is known of the last few ticks' explosions, for each victim, and the steps of their push on every server. */
public final class Blasts {
    private static final double TNT_HEIGHT = 0.98f;

    private final Server server;
    private final Core core;
    private final Pushes pushes;
    private final Map<UUID, List<Blast>> recent = new ConcurrentHashMap<>();

    Blasts(Server server, Core core, Pushes pushes) {
        this.server = server;
        this.core = core;
        this.pushes = pushes;
    }

    /** What is known of that explosion for this victim, starting now if it is new. The explosive may be null. */
    public Blast on(LivingEntity victim, Entity explosive) {
        int id = explosive == null ? Blast.NO_SOURCE : explosive.getEntityId();
        List<Blast> known = recentOn(victim);
        for (Blast blast : known) {
            // Only a blast from a prime event, which has a place, can have further events once it is done.
            if (blast.sourceId == id && !blast.isOverAt(victim.getTicksLived())
                    && (!blast.isDone || blast.place != null)) {
                return blast;
            }
        }
        Blast blast = alone(victim, id);
        blast.isPushedByPlugin = isPushedByPlugin(victim);
        known.add(blast);
        return blast;
    }

    /** For a mace's wave, which has only one event. */
    public Blast alone(LivingEntity victim, int sourceId) {
        // A push that is not in place yet would be lost under this one.
        Push earlier = pushes.unsentOn(victim);
        return new Blast(sourceId, victim.getTicksLived(), server.entities.isInWindow(victim),
                earlier == null ? victim.getVelocity() : earlier.velocity.clone());
    }

    /** {@code data} has the blast's centre and strength. Null if another plugin's push stays. */
    public Hit compute(Attack attack, Blast blast, HitData data) {
        blast.isDone = true;
        data.setImpact(blast.isDirect, blast.wasInWindow);
        Hit hit = core.hits.computeBlast(attack, data, blast.place == null ? attack.victim.getLocation() : blast.place,
                blast.velocityBefore, pushes.unsentOn(attack.victim) != null);
        if (blast.isPushedByPlugin) {
            core.log.left(core.log.begin(attack, hit), attack, Outcome.PUSHED_AFTER, blast.pushingPlugin);
        }
        return blast.isPushedByPlugin ? null : hit;
    }

    public Location centreOf(Entity explosive) {
        Location at = explosive.getLocation();
        return !(explosive instanceof TNTPrimed) ? at : new Location(at.getWorld(), at.getX(),
                at.getY() + TNT_HEIGHT / (server.version.hasModernCombat ? 16 : 2), at.getZ(), 0, 0);
    }

    /** A velocity that no hit explains is being sent. A fork may deal the damage of a primed blast after that. */
    void noteOthersPush(Player victim) {
        for (Blast blast : recent.getOrDefault(victim.getUniqueId(), Collections.emptyList())) {
            blast.isPushedByPlugin |= blast.place != null && !blast.isDone;
        }
    }

    private List<Blast> recentOn(LivingEntity victim) {
        List<Blast> known = recent.get(victim.getUniqueId());
        if (known == null) {
            known = new ArrayList<>();
            recent.put(victim.getUniqueId(), known);
            forgetLater(victim, known);
        }
        return known;
    }

    private void forgetLater(LivingEntity victim, List<Blast> known) {
        server.scheduler.later(victim, Blast.MAX_AGE + 2, () -> {
            known.removeIf(blast -> !victim.isValid() || blast.isOverAt(victim.getTicksLived()));
            if (known.isEmpty()) {
                recent.remove(victim.getUniqueId());
            } else {
                forgetLater(victim, known);
            }
        }, () -> recent.remove(victim.getUniqueId()));
    }

    /** The flag says that their velocity was set since it was last sent. Damage and NativeKB set it too. */
    private boolean isPushedByPlugin(LivingEntity victim) {
        Push earlier = pushes.unsentOn(victim);
        boolean wasJustHurt = server.entities.noDamageTicks(victim) >= victim.getMaximumNoDamageTicks() - 1;
        return victim instanceof Player && !wasJustHurt && (earlier == null || earlier.isHeld())
                && server.internals.velocityFlag.isSet(victim);
    }
}
