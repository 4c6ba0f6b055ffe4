package org.nativekb.hook;

import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.combat.Blast;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.HitKinds;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.Victim;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.platform.Explosives;
import org.nativekb.platform.KnockbackEvents;

/** Explosions and a mace's wave, on servers whose knockback event gives the game's own push. */
final class BlastEvents {
    private final CombatServices services;
    private final KnockbackApplier applier;
    private final AreaPushes pushes;
    private final Hook hook;

    BlastEvents(CombatServices services, KnockbackApplier applier, AreaPushes pushes, Hook hook) {
        this.services = services;
        this.applier = applier;
        this.pushes = pushes;
        this.hook = hook;
    }

    /** The pending hit for this event, if it is such a push and the victim's profile takes it; else null. */
    PendingHit open(KnockbackEvents events, Event event, Entity source, boolean isFirstEvent) {
        if (!pushes.areInUse()) {
            return null;
        }
        String cause = events.causeOf(event);
        // A player pushes a living entity with this cause only by a mace's wave, which has Paper's event alone.
        boolean isWave = "PUSH".equals(cause) && source instanceof Player;
        Entity entity = ((EntityEvent) event).getEntity();
        if (!isWave && !(isFirstEvent && "EXPLOSION".equals(cause)) || !canBePushed(entity)) {
            return null;
        }
        Victim victim = services.victims.add((LivingEntity) entity);
        Blast blast = isWave ? victim.addBlast(source.getEntityId()) : pushes.blastOn(victim, source);
        PendingHit hit = pushes.open(victim, isWave ? AttackKind.MACE_WAVE : kindOf(source, blast), source);
        boolean isArmed = hit != null && makePending(hit, blast, events.resultOf(event).subtract(entity.getVelocity()));
        blast.isDone = true;
        services.victims.removeIfIdle(victim);
        return isArmed ? hit : null;
    }

    /** The push has passed every plugin, and is still the profile's. */
    void afterPush(KnockbackEvents events, Event event, PendingHit hit) {
        // A wind charge that only adds goes in the explosion's packet, and so keeps the speed that only the client
        // knows. The server sends a wave at once, and moves a mob itself.
        boolean addsOnClient = hit.kind == AttackKind.WIND_CHARGE && hit.data.onlyAdds() && !hit.followsUnsentPush;
        if (addsOnClient || hit.kind == AttackKind.MACE_WAVE || !hit.victim.hasClient()) {
            applier.finish(hit, hit.velocity());
        } else {
            // The explosion's packet must add nothing to the velocity that follows.
            events.setResult(event, hit.victim.entity.getVelocity());
            applier.defer(hit);
        }
    }

    private boolean makePending(PendingHit hit, Blast blast, Vector gamePush) {
        if (gamePush.length() == 0) {
            return blast.hasDamageEvent && pushes.leave(hit, Outcome.SHELTERED, null);
        }
        // An event may name who lit the explosive, or who swung the mace.
        boolean hasCentre = hit.source != null && !(hit.source instanceof Player)
                && services.scheduler.isNear(hit.source);
        if (hasCentre) {
            AreaPushes.setCentre(hit, Explosives.centreOf(hit.source));
        }
        hit.data.setGamePush(gamePush.getX(), gamePush.getY(), gamePush.getZ(), hasCentre);
        hit.followsUnsentPush = hit.victim.pending != null || blast.isDirect;
        if (!pushes.makePending(hit, blast)) {
            return false;
        }
        applier.velocityFlag.findOn(hit.victim.entity);
        applier.scheduleTask(hit, hook::resolve);
        return true;
    }

    /** The Wind Burst enchantment has no entity, and does no damage. */
    private static AttackKind kindOf(Entity source, Blast blast) {
        return source == null && !blast.hasDamageEvent ? AttackKind.WIND_CHARGE : HitKinds.ofExplosive(source);
    }

    private boolean canBePushed(Entity entity) {
        return entity instanceof LivingEntity && services.isThreadOf(entity) && !HitKinds.isArmourStand(entity)
                && !(entity instanceof Player && ((Player) entity).isFlying());
    }
}
