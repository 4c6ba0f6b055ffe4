package org.nativekb.server.modern;

import java.util.function.Consumer;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.HitData;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Core;
import org.nativekb.hit.Hit;
import org.nativekb.hit.HitKinds;
import org.nativekb.server.Api;
import org.nativekb.server.Blast;
import org.nativekb.server.Blasts;
import org.nativekb.server.CallStack;
import org.nativekb.server.KnockbackEvents;
import org.nativekb.server.KnockbackEvents.Cause;
import org.nativekb.server.Push;
import org.nativekb.server.Push.Stage;
import org.nativekb.server.Pushes;
import org.nativekb.server.Server;

/** Explosions and a mace's wave, on servers whose knockback event gives the game's own push. */
final class ModernBlasts extends Blasts {
    private static final float POWER_OF_BED_OR_ANCHOR = 5;

    ModernBlasts(Server server, Core core, Doctor doctor, Pushes pushes, Consumer<Attack> bookTask) {
        super(server, core, doctor, pushes, bookTask);
    }

    /** The push that belongs in this event, if it is of such a kind and the victim's profile takes it; else null. */
    Push pushFor(KnockbackEvents events, EntityEvent event, boolean isFirstEvent) {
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
        Vector result = events.resultOf(event);
        Vector gamePush = result.clone().subtract(victim.getVelocity());
        if (isWave) {
            return startWave(core.hits.capturePush(victim, AttackKind.MACE_WAVE, source), gamePush);
        }
        Blast blast = find(victim, source);
        if (blast == null) {
            AttackKind kind = source == null && CallStack.isInWindBurst() ? AttackKind.WIND_CHARGE
                    : HitKinds.ofExplosive(source);
            blast = on(core.hits.capturePush(victim, kind, source));
        }
        if (source == null || source instanceof LivingEntity) {
            forget(blast.attack);
        }
        followUnsentPush(blast);
        if (blast.isOver || !blast.onlyScales()) {
            return !blast.isOver && (isPending(blast) || replace(blast, dataFor(blast, gamePush))) ? blast.push : null;
        }
        Hit hit = compute(blast, dataOfGamePush(blast, gamePush));
        if (hit.hasResult && hit.extra().length() > 0) {
            result = victim.getVelocity().add(gamePush.add(hit.extra()));
        }
        if (hit.hasResult && blast.isUnasked()) {
            events.setResult(event, result);
            core.log.left(core.log.begin(hit.attack, hit), hit.attack, Outcome.UNASKED, null);
            return null;
        }
        Push push = pushes.start(hit, null, true);
        if (push != null && push.isUnchanged()) {
            // The explosion's packet has no speed limit.
            push.velocity = result;
        }
        return push;
    }

    /** The push has passed every plugin, and is still the profile's. */
    void afterPush(Push push, KnockbackEvents events, EntityEvent event) {
        Vector before = push.attack.victim.getVelocity();
        if (push.attack.kind == AttackKind.MACE_WAVE || !push.attack.hasClient()) {
            // The server sends a wave at once, and moves a mob itself.
            pushes.finish(push);
        } else if (push.isSentAtOnce) {
            pushes.finish(push, push.velocity.clone().subtract(before));
        } else {
            // The explosion's packet must add nothing to the velocity that follows.
            events.setResult(event, before);
            pushes.hold(push, Stage.HELD);
        }
    }

    @Override
    protected void listen() {
        super.listen();
        server.listeners.around(ProjectileHitEvent.class, ProjectileHitEvent.getHandlerList(), this::beforeImpact,
                event -> "");
    }

    @Override
    protected void afterAllowedDamage(Blast blast, Attack damage, EntityDamageEvent event) {
        Location at = damage.source == null && Api.HAS_DAMAGE_SOURCES ? event.getDamageSource().getDamageLocation()
                : null;
        if (at != null) {
            blast.centre = new Location(damage.victim.getWorld(), at.getX(), at.getY(), at.getZ(), 0, 0);
            blast.power = POWER_OF_BED_OR_ANCHOR;
        }
    }

    /** The event's push is less for Blast Protection, so it is used only where the server tells nothing better. */
    private HitData dataFor(Blast blast, Vector gamePush) {
        return locate(blast) && (blast.power > 0 || gamePush.length() == 0) ? dataOf(blast)
                : dataOfGamePush(blast, gamePush);
    }

    private HitData dataOfGamePush(Blast blast, Vector gamePush) {
        HitData data = new HitData(blast.attack.kind);
        Location centre = centreOf(blast);
        if (centre != null) {
            data.setAttacker(centre.getX(), centre.getY(), centre.getZ(), 0);
        }
        data.setGamePush(gamePush.getX(), gamePush.getY(), gamePush.getZ(), centre != null);
        return data;
    }

    private Push startWave(Attack wave, Vector gamePush) {
        if (!wave.isCovered || gamePush.length() == 0) {
            return null;
        }
        HitData data = new HitData(wave.kind);
        data.setGamePush(gamePush.getX(), gamePush.getY(), gamePush.getZ(), false);
        // A push that is not in place yet would be lost under this one.
        Push earlier = pushes.unsentOn(wave.victim);
        return pushes.start(core.hits.computeBlast(wave, data, wave.victim.getLocation(),
                earlier == null ? wave.victim.getVelocity() : earlier.velocity, earlier != null), null, true);
    }

    private boolean canBePushed(Entity entity) {
        return entity instanceof LivingEntity && server.isThreadOf(entity) && !HitKinds.isArmourStand(entity)
                && !(entity instanceof Player && ((Player) entity).isFlying()
                        && ((Player) entity).getGameMode() == GameMode.CREATIVE);
    }
}
