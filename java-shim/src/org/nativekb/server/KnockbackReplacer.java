package org.nativekb.server;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.util.Vector;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Vectors;
import org.nativekb.server.KnockbackEvents.Cause;
import org.nativekb.server.Push.Stage;

/**
 * For servers with a knockback event of any kind. A hit's first push becomes the profile's whole result before other
 * plugins see it, and that attacker's further pushes are cancelled.
 */
public final class KnockbackReplacer {
    private final Server server;
    private final Pushes pushes;

    /** Attacks that have no pending push, but whose further pushes in this tick are unwanted too. By victim. */
    private final Map<UUID, Attack> silenced = new ConcurrentHashMap<>();

    public KnockbackReplacer(Server server, Pushes pushes) {
        this.server = server;
        this.pushes = pushes;
    }

    /** Whether the event is for the first push of this hit, which may be null. Our own call names no source. */
    public static boolean isFirstPush(Push push, KnockbackEvents events, EntityEvent event) {
        if (push == null || push.attack.age() != 0) {
            return false;
        }
        Entity source = events.sourceOf(event);
        Cause cause = events.causeOf(event);
        return source == null ? push.attack.isHarmless() && cause == Cause.OTHER
                : push.attack.comesFrom(source) && cause == Cause.ATTACK;
    }

    /** Before other plugins see the event. */
    public void replace(Push push, KnockbackEvents events, EntityEvent event) {
        push.stage = Stage.REPLACED;
        events.setResult(event, push.velocity);
    }

    /** After them: takes their change into the push. False if they have cancelled it. */
    public boolean takeAnswer(Push push, KnockbackEvents events, EntityEvent event) {
        if (events.listener().isAlone()) {
            return true;
        }
        if (((Cancellable) event).isCancelled()) {
            if (push.isHeld()) {
                // The server sends the victim's own velocity after a cancelled push.
                server.internals.velocityFlag.set(push.attack.victim, true);
            }
            pushes.end(push, Outcome.KNOCKBACK_CANCELLED, events.listener().changedBy(event));
            silence(push.attack);
            return false;
        }
        Vector result = events.resultOf(event);
        if (!Vectors.areSame(result, push.velocity)) {
            // A plugin scales whatever its event holds: the result, or the change.
            Vector before = push.attack.victim.getVelocity();
            boolean isScaled = Vectors.areParallel(result, push.velocity)
                    || Vectors.areParallel(result.clone().subtract(before), push.velocity.clone().subtract(before));
            push.change(result, isScaled ? Outcome.SCALED : Outcome.KNOCKBACK_CHANGED,
                    events.listener().changedBy(event));
        }
        return true;
    }

    /** Cancels the event if it is a further push of an attack whose whole result the victim has, or gets none. */
    public void cancelIfFurther(Push push, KnockbackEvents events, EntityEvent event) {
        boolean isReplaced = push != null && push.stage != Stage.WAITING && push.stage != Stage.WATCHED;
        Attack attack = isReplaced && push.attack.comesFrom(events.sourceOf(event)) ? push.attack
                : silenced.isEmpty() ? null : silenced.get(event.getEntity().getUniqueId());
        if (attack == null || attack.age() != 0 || !attack.comesFrom(events.sourceOf(event))) {
            return;
        }
        Cause cause = events.causeOf(event);
        // Under modern a hoglin keeps its throw, which is a matter of chance.
        boolean isKept = isReplaced && push.stage == Stage.STEPPING && attack.throwsVictim();
        if (cause == Cause.ATTACK || cause == Cause.SWEEP || cause == Cause.PUSH && !isKept) {
            ((Cancellable) event).setCancelled(true);
        }
    }

    public void silence(Attack attack) {
        silenced.put(attack.victim.getUniqueId(), attack);
        Runnable forget = () -> silenced.remove(attack.victim.getUniqueId(), attack);
        server.scheduler.soon(attack.victim, forget, forget);
    }
}
