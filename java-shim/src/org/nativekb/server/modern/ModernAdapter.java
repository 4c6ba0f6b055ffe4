package org.nativekb.server.modern;

import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.entity.EntityEvent;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Feature;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Core;
import org.nativekb.hit.PlayerState;
import org.nativekb.server.Adapter;
import org.nativekb.server.Api;
import org.nativekb.server.Blasts;
import org.nativekb.server.CallStack;
import org.nativekb.server.KnockbackEvents;
import org.nativekb.server.KnockbackEvents.Cause;
import org.nativekb.server.KnockbackReplacer;
import org.nativekb.server.Push;
import org.nativekb.server.Push.Stage;
import org.nativekb.server.Server;
import org.nativekb.server.internals.Forks;

/**
 * For servers whose knockback event comes for every push, from 1.20.4. The result goes into that event. A click's is
 * then sent at once, and a mob simply moves. Any other would be weakened by a tick of physics, so it waits for a task.
 */
public final class ModernAdapter extends Adapter {
    private final KnockbackReplacer replacer;
    private final KnockbackEvents first;
    /** Paper fires a second event for a push, with what the first has left of it. Null on Spigot. */
    private final KnockbackEvents second;
    private final ModernBlasts blasts;

    public ModernAdapter(Server server, Core core, Doctor doctor) {
        super(server, core, doctor);
        replacer = new KnockbackReplacer(server, pushes);
        blasts = new ModernBlasts(server, core, doctor, pushes, this::bookTask);
        blasts.start();
        KnockbackEvents bukkits = KnockbackEvents.bukkits();
        KnockbackEvents papers = KnockbackEvents.papers();
        first = bukkits == null ? papers : bukkits;
        second = bukkits == null ? null : papers == null ? KnockbackEvents.old() : papers;
        first.listen(server, event -> before(first, event));
        if (second != null) {
            second.listen(server, event -> before(second, event));
        }
        doctor.inform("Hook: " + (bukkits == null ? "Paper's" : "Bukkit's") + " knockback event.");
        core.features.follow(Feature.COVERS_WAVE, isUsed -> {
            if (isUsed && server.version.mayLackWaveEvent) {
                doctor.warn("mace-wave", "The 'mace-wave' keys need Paper 1.21.5 or later, or a 1.21.4 build from 12 "
                        + "March 2025 or later. On other servers, the mace's shock wave uses the server's own "
                        + "knockback.");
            }
        });
    }

    /** For a mob, the task only ends the push. */
    @Override
    protected boolean needsTask(Attack attack) {
        return !attack.isClick() || !attack.hasClient();
    }

    @Override
    protected void onStart(Push push) {
        first.listener().ensureOrder();
        if (second != null) {
            second.listener().ensureOrder();
        }
        harmless.pushByCall(push);
        if (push.isHeld()) {
            // Some versions set the flag after the events of that call.
            pushes.hold(push, push.stage);
        }
    }

    @Override
    protected void resolveWaiting(Push push) {
        pushes.end(push, checkWaiting(push), null);
    }

    @Override
    protected Outcome checkWaiting(Push push) {
        return harmless.wasIgnored(push) ? Outcome.NO_DAMAGE : Outcome.NO_PUSH;
    }

    @Override
    protected void onHitInWindow(Attack attack) {
        replacer.silence(attack);
    }

    @Override
    protected Blasts blasts() {
        return blasts;
    }

    private Runnable before(KnockbackEvents events, EntityEvent event) {
        if (!(event.getEntity() instanceof Player) && !core.features.has(Feature.COVERS_MOBS)) {
            return null;
        }
        Push push = pushes.of(event.getEntity());
        if (push != null && push.stage == Stage.REPLACED) {
            // The second event of an explosion.
            return () -> afterBlast(push, events, event);
        }
        if (KnockbackReplacer.isFirstPush(push, events, event)) {
            if (push.stage == Stage.WAITING && events == first) {
                return replace(push, event);
            }
            if (push.stage != Stage.WATCHED && events == second && !((Cancellable) event).isCancelled()) {
                return events.listener().isAlone() ? null : () -> replacer.takeAnswer(push, events, event);
            }
        }
        if (push != null && push.stage == Stage.WATCHED && push.attack.kind.isProjectile()
                && push.attack.source.equals(events.sourceOf(event))) {
            // For a recording: a projectile's push is known only here, before the server's step.
            return () -> push.velocity = ((Cancellable) event).isCancelled() ? push.velocity : events.resultOf(event);
        }
        Push blast = blasts.pushFor(events, event, events == first);
        if (blast != null) {
            bookTask(blast.attack);
            replacer.replace(blast, events, event);
            return () -> afterBlast(blast, events, event);
        }
        if (isEarlyJab(events, event)) {
            ((Cancellable) event).setCancelled(true);
        } else {
            replacer.cancelIfFurther(push, events, event);
        }
        return null;
    }

    private Runnable replace(Push push, EntityEvent event) {
        Attack attack = push.attack;
        if (server.version.hasMovedTimer && push.isSentAtOnce && attack.victim.getMaximumNoDamageTicks() > 0) {
            server.internals.entities.proveMovedTimer(attack.victim);
        }
        // A golem's lift has no event, and on Spigot neither has Punch or a hoglin's throw.
        boolean getsMore = attack.kind == AttackKind.GOLEM || !Api.HAS_PAPERS_KNOCKBACK_EVENT
                && (attack.throwsVictim() || attack.kind == AttackKind.ARROW && attack.hasLevel());
        boolean steps = wantsStep(push) && (attack.throwsVictim() || !getsMore);
        if (steps) {
            push.velocity = push.hit.velocity(false);
        }
        // The server would send such damage with no step. Only on Folia can a move still come first.
        boolean isBeforeTracker = attack.isPluginDamage() && CallStack.isInEntityTask();
        boolean isSentNext = push.isSentAtOnce || isBeforeTracker && !Forks.isFolia();
        replacer.replace(push, first, event);
        return () -> {
            if (!replacer.takeAnswer(push, first, event)) {
                return;
            }
            // The server would send an NPC's push to nobody, and then undo it.
            if (attack.player == null ? !getsMore : isSentNext && attack.hasClient()) {
                push.stage = Stage.WRITTEN;
            } else {
                pushes.hold(push, steps && !isBeforeTracker ? Stage.STEPPING : Stage.HELD);
            }
        };
    }

    private void afterBlast(Push push, KnockbackEvents events, EntityEvent event) {
        boolean isLast = events == second || second == null || !Api.HAS_PAPERS_KNOCKBACK_EVENT;
        if (replacer.takeAnswer(push, events, event) && isLast) {
            blasts.afterPush(push, events, event);
        }
    }

    /** A spear pushes inside the no-damage window too, with no damage event. */
    private boolean isEarlyJab(KnockbackEvents events, EntityEvent event) {
        PlayerState attacker = server.version.hasSpears ? core.players.find(events.sourceOf(event)) : null;
        LivingEntity target = attacker != null && event.getEntity() instanceof LivingEntity
                ? (LivingEntity) event.getEntity() : null;
        return target != null && attacker.sprint.isClicking(target) && events.causeOf(event) != Cause.OTHER
                && server.entities.isInWindow(target)
                && core.hits.capturePush(target, AttackKind.PLAYER, attacker.player).isCovered;
    }
}
