package org.nativekb.hook;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.EntityDamageEvent;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Feature;
import org.nativekb.combat.Blast;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.HitReader;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PendingHit.Stage;
import org.nativekb.combat.PlayerState;
import org.nativekb.combat.Vectors;
import org.nativekb.combat.Victim;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.platform.Explosives;
import org.nativekb.platform.HitTimer;

/** The steps of an explosion or a mace's wave that both hooks share. */
final class AreaPushes {
    private final CombatServices services;
    private final HitReader reader;
    private final KnockbackApplier applier;

    AreaPushes(CombatServices services, HitReader reader, KnockbackApplier applier) {
        this.services = services;
        this.reader = reader;
        this.applier = applier;
        // The first explosion already needs the velocity flag, which cannot be found while it is set.
        services.features.followPlayers(state -> {
            if (areInUse() && !applier.velocityFlag.isKnown()) {
                services.scheduler.soon(state.player, () -> applier.velocityFlag.findOn(state.player), () -> { });
            }
        });
    }

    boolean areInUse() {
        return services.features.has(Feature.COVERS_BLASTS);
    }

    /** What is known of that explosion for this victim, starting now if it is new. The explosive may be null. */
    Blast blastOn(Victim victim, Entity explosive) {
        int id = explosive == null ? Blast.NO_SOURCE : explosive.getEntityId();
        Blast blast = victim.findBlast(id);
        // Only a blast from a prime event, which has a location, can have further events once it is done.
        if (blast == null || blast.isDone && blast.place == null) {
            blast = victim.addBlast(id);
            blast.isPushedByPlugin = isPushedByPlugin(victim);
        }
        return blast;
    }

    /** Before other plugins see the damage event of a covered explosion. */
    void beforeDamage(PendingHit damage) {
        damage.blast = blastOn(damage.victim, damage.source);
        damage.blast.hasDamageEvent = true;
        damage.blast.isDirect |= damage.event.getCause() == EntityDamageEvent.DamageCause.PROJECTILE;
        damage.velocityBeforeEvent = damage.victim.entity.getVelocity();
    }

    /** A bedwars plugin gives its own push inside that event. */
    void afterDamage(PendingHit damage) {
        damage.blast.isDamageCancelled = damage.event.isCancelled();
        damage.blast.isPushedByPlugin |=
                !Vectors.areSame(damage.victim.entity.getVelocity(), damage.velocityBeforeEvent);
    }

    /** Null if the victim's profile leaves this push to the server. {@code source} may be null. */
    PendingHit open(Victim victim, AttackKind kind, Entity source) {
        Choice choice = services.choiceFor(victim, source);
        PendingHit hit = victim.openPush();
        hit.report.start(choice);
        hit.source = source;
        classify(hit, kind);
        if (!hit.isCovered()) {
            victim.recycle(hit);
            return null;
        }
        hit.data.start(kind);
        return hit;
    }

    static void classify(PendingHit hit, AttackKind kind) {
        hit.kind = kind;
        hit.isSelf = kind.isExplosion() && hit.source != null
                && hit.victim.entity.equals(Explosives.ownerOf(hit.source));
    }

    static void setCentre(PendingHit hit, Location centre) {
        hit.data.setAttacker(centre.getX(), centre.getY(), centre.getZ(), 0);
    }

    /** Computes the push and makes it the pending hit. False if it is not the profile's after all. */
    boolean makePending(PendingHit hit, Blast blast) {
        Victim victim = hit.victim;
        blast.isDone = true;
        reader.readBlastVictim(hit, blast.place, blast.velocityBefore);
        hit.data.setImpact(blast.isDirect, blast.wasInWindow);
        hit.report.noteData();
        if (blast.isPushedByPlugin) {
            return leave(hit, Outcome.PUSHED_AFTER, blast.pushingPlugin);
        }
        if (!hit.data.compute(hit.profile())) {
            return leave(hit, Outcome.NOT_FINITE, null);
        }
        hit.useResult(false);
        PendingHit earlier = victim.pending;
        if (earlier != null) {
            // This push has built on it.
            applier.finish(earlier, earlier.isOurs() ? earlier.velocity() : null);
        }
        victim.setLastHit(hit);
        victim.pending = hit;
        return true;
    }

    /** Ends a push that gets nothing from us, so that /kb why can say why. Always false. */
    boolean leave(PendingHit hit, Outcome outcome, String detail) {
        applier.leaveUnchanged(hit, outcome, detail);
        hit.victim.setLastHit(hit);
        hit.forgetEntities();
        return false;
    }

    /** The flag says that their velocity was set since it was last sent. Damage and NativeKB set it too. */
    private boolean isPushedByPlugin(Victim victim) {
        LivingEntity entity = victim.entity;
        PendingHit earlier = victim.pending;
        boolean wasJustHurt = HitTimer.of(entity) >= entity.getMaximumNoDamageTicks() - 1;
        boolean isOurFlag = earlier != null && earlier.isOurs() && earlier.stage != Stage.DEFERRED;
        return victim instanceof PlayerState && !wasJustHurt && !isOurFlag && applier.velocityFlag.isSet(entity);
    }
}
