package org.nativekb.server.modern;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.HitData;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Core;
import org.nativekb.hit.Hit;
import org.nativekb.hit.HitKinds;
import org.nativekb.server.Blast;
import org.nativekb.server.Blasts;
import org.nativekb.server.KnockbackEvents;
import org.nativekb.server.KnockbackEvents.Cause;
import org.nativekb.server.Push;
import org.nativekb.server.Push.Stage;
import org.nativekb.server.Pushes;
import org.nativekb.server.Server;

/** Explosions and a mace's wave, on servers whose knockback event gives the game's own push. */
final class BlastEvents {
    private final Server server;
    private final Core core;
    private final Pushes pushes;
    private final Blasts blasts;

    BlastEvents(Server server, Core core, Pushes pushes, Blasts blasts) {
        this.server = server;
        this.core = core;
        this.pushes = pushes;
        this.blasts = blasts;
    }

    /** The push for this event, if it is of such a kind and the victim's profile takes it; else null. */
    Push start(KnockbackEvents events, EntityEvent event, boolean isFirstEvent) {
        if (!core.features.has(Feature.COVERS_BLASTS)) {
            return null;
        }
        Cause cause = events.causeOf(event);
        Entity source = events.sourceOf(event);
        // A player pushes a living entity with this cause only by a mace's wave, which has Paper's event alone.
        boolean isWave = cause == Cause.PUSH && source instanceof Player;
        if (!isWave && !(isFirstEvent && cause == Cause.EXPLOSION) || !canBePushed(event.getEntity())) {
            return null;
        }
        LivingEntity victim = (LivingEntity) event.getEntity();
        Blast blast = isWave ? blasts.alone(victim, source.getEntityId()) : blasts.on(victim, source);
        blast.isDone = true;
        Attack attack = core.hits.capturePush(victim, isWave ? AttackKind.MACE_WAVE : kindOf(source, blast), source);
        return attack.isCovered ? start(attack, blast, events.resultOf(event).subtract(victim.getVelocity())) : null;
    }

    /** The push has passed every plugin, and is still the profile's. */
    void afterPush(Push push, KnockbackEvents events, EntityEvent event) {
        Vector before = push.attack.victim.getVelocity();
        if (!push.isSentAtOnce) {
            // The explosion's packet must add nothing to the velocity that follows.
            events.setResult(event, before);
            pushes.hold(push, Stage.HELD);
        } else if (push.attack.kind == AttackKind.MACE_WAVE) {
            pushes.finish(push);
        } else {
            pushes.finish(push, push.velocity.clone().subtract(before));
        }
    }

    private Push start(Attack attack, Blast blast, Vector gamePush) {
        if (gamePush.length() == 0) {
            if (blast.hasDamageEvent) {
                core.log.stopped(attack, Outcome.SHELTERED, null);
            }
            return null;
        }
        HitData data = new HitData(attack.kind);
        // An event may name who lit the explosive, or who swung the mace.
        boolean hasCentre = attack.source != null && !(attack.source instanceof Player)
                && server.scheduler.isNear(attack.source);
        if (hasCentre) {
            Location centre = blasts.centreOf(attack.source);
            data.setAttacker(centre.getX(), centre.getY(), centre.getZ(), 0);
        }
        data.setGamePush(gamePush.getX(), gamePush.getY(), gamePush.getZ(), hasCentre);
        Hit hit = blasts.compute(attack, blast, data);
        if (hit == null) {
            return null;
        }
        // A wind charge that only adds goes in the explosion's packet, and so keeps the speed that only the client
        // knows. The server sends a wave at once, and moves a mob itself.
        boolean addsOnClient = attack.kind == AttackKind.WIND_CHARGE && data.onlyAdds() && !blast.isDirect
                && pushes.unsentOn(attack.victim) == null;
        return pushes.start(hit, null, addsOnClient || attack.kind == AttackKind.MACE_WAVE || !attack.hasClient());
    }

    /** The Wind Burst enchantment has no entity, and does no damage. */
    private static AttackKind kindOf(Entity source, Blast blast) {
        return source == null && !blast.hasDamageEvent ? AttackKind.WIND_CHARGE : HitKinds.ofExplosive(source);
    }

    private boolean canBePushed(Entity entity) {
        return entity instanceof LivingEntity && server.isThreadOf(entity) && !HitKinds.isArmourStand(entity)
                && !(entity instanceof Player && ((Player) entity).isFlying());
    }
}
