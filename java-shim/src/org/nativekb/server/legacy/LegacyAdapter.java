package org.nativekb.server.legacy;

import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Core;
import org.nativekb.hit.Vectors;
import org.nativekb.server.Adapter;
import org.nativekb.server.AroundListener;
import org.nativekb.server.Blasts;
import org.nativekb.server.KnockbackEvents;
import org.nativekb.server.KnockbackReplacer;
import org.nativekb.server.Push;
import org.nativekb.server.Push.Stage;
import org.nativekb.server.Server;
import org.nativekb.server.internals.Forks;
import org.nativekb.server.internals.HurtSounds;
import org.nativekb.server.internals.NetworkInternals;
import org.nativekb.server.internals.VelocityFlag;

/**
 * For servers with no knockback event that comes for every push. The server pushes by whatever formula it has, and that
 * is overwritten once: a click's in its velocity event, and any other at the hit's sound. Whoever pushes later wins.
 */
public final class LegacyAdapter extends Adapter {
    /** What a few entities that bump into the victim add before their velocity is sent. */
    private static final double MAX_BUMP = 0.25;

    private enum Setter {
        UNKNOWN, USUAL, SENDS_AT_ONCE
    }

    private final HurtSounds hurtSounds;
    private final LegacyBlasts blasts;
    private final KnockbackReplacer replacer;
    /** Null unless the server has Paper's old event, whose listeners may change or cancel a push. */
    private final KnockbackEvents oldEvents = KnockbackEvents.old();
    private final AroundListener<ProjectileHitEvent> impacts;
    /** Null on a server whose tasks run between the packets and the entities anyway. */
    private Executor afterPackets;
    private boolean isQueueProved;

    private volatile Setter setter = Setter.UNKNOWN;
    private volatile boolean hasSeenClickSent;

    public LegacyAdapter(Server server, Core core, Doctor doctor) {
        super(server, core, doctor);
        hurtSounds = server.internals.hurtSounds;
        replacer = new KnockbackReplacer(server, pushes);
        blasts = new LegacyBlasts(server, core, doctor, pushes, this::bookTask);
        blasts.start();
        afterPackets = server.version.runsTasksBeforePackets ? server.internals.network.processQueueOf(server.plugin)
                : null;
        if (afterPackets != null) {
            afterPackets.execute(() -> isQueueProved = true);
        }
        impacts = server.listeners.around(ProjectileHitEvent.class, ProjectileHitEvent.getHandlerList(),
                this::beforeImpact, event -> stateOfImpact(event.getEntity()));
        if (oldEvents != null) {
            oldEvents.listen(server, this::beforeOldEvent);
        }
        core.players.whenJoined(state -> {
            if (setter == Setter.UNKNOWN) {
                setter = VelocityFlag.hasOwnSetter(state.player) ? Setter.SENDS_AT_ONCE : Setter.USUAL;
            }
        });
        describe();
    }

    @Override
    public void stop() {
        super.stop();
        hurtSounds.cancelAll();
    }

    /** A click's velocity event comes inside the attack, once this server has shown that it has one. */
    @Override
    protected boolean needsTask(Attack attack) {
        return !attack.isClick() || !attack.hasClient() || !hasSeenClickSent;
    }

    @Override
    protected void onStart(Push push) {
        Attack attack = push.attack;
        if (oldEvents != null) {
            oldEvents.listener().ensureOrder();
        }
        if (push.isSentAtOnce && attack.hasClient()) {
            // The server may send nothing for it.
            if (push.hit.data.hasResistance()) {
                bookTask(attack);
            }
        } else if (!(attack.hasClient() && sendsOnSet())) {
            // Punch comes after the victim's sound, and before the arrow's own.
            Entity sounding = attack.kind == AttackKind.ARROW && attack.hasLevel() ? attack.source : attack.victim;
            int timer = server.entities.noDamageTicks(attack.victim);
            Vector before = attack.victim.getVelocity();
            // Armour that wears draws its chances before the push.
            hurtSounds.await(sounding, () -> push.stage == Stage.REPLACED
                    || server.entities.noDamageTicks(attack.victim) != timer
                    || !Vectors.areSame(attack.victim.getVelocity(), before), () -> afterServersPush(push));
        }
    }

    @Override
    protected void resolveWaiting(Push push) {
        Attack attack = push.attack;
        boolean isFlagged = flag.isSet(attack.victim);
        boolean hasResistance = push.hit.data.hasResistance();
        // Had the hit set the flag, the server would have sent the velocity and cleared it.
        boolean isUnsentClick = push.isSentAtOnce && server.version.sendsClicksAtOnce;
        if (!push.hasLanded()) {
            pushes.end(push, Outcome.NO_PUSH, null);
        } else if (harmless.wasIgnored(push)) {
            pushes.end(push, Outcome.NO_DAMAGE, null);
        } else if (!attack.hasClient() && !attack.isPluginDamage()) {
            pushes.write(push);
        } else if (push.hit.data.mayBeResisted() && (!isFlagged || isUnsentClick)) {
            pushes.end(push, Outcome.RESISTED, null);
        } else if (attack.hasClient() && sendsOnSet() && (isFlagged || !hasResistance)) {
            // There another plugin's push clears the flag. While it is set, the velocity event is still to come.
            if (!isFlagged) {
                pushes.end(push, Outcome.PUSHED_AFTER, null);
            }
        } else if (attack.isPluginDamage() && (isFlagged || !hasResistance)) {
            pushes.end(push, isFlagged || !flag.isKnown(attack.victim) ? unfollowed(attack) : Outcome.NO_PUSH, null);
        } else if (isUnsentClick && isFlagged) {
            pushes.end(push, Outcome.PUSHED_AFTER, null);
        } else if (isUnsentClick && !hasResistance && !hasSeenClickSent) {
            pushes.writeSecond(push);
        } else {
            pushes.write(push);
        }
    }

    @Override
    protected Outcome checkWaiting(Push push) {
        Attack attack = push.attack;
        boolean isInsideClick = push.isSentAtOnce && attack.age() == 0;
        if (isInsideClick && !hasSeenClickSent) {
            hasSeenClickSent = true;
        }
        if (attack.isPluginDamage() && !sendsOnSet()) {
            return unfollowed(attack);
        }
        if (push.isSentAtOnce && !isInsideClick && !sendsOnSet()) {
            return Outcome.PUSHED_AFTER;
        }
        return harmless.wasIgnored(push) ? Outcome.NO_DAMAGE : null;
    }

    @Override
    protected void onHitInWindow(Attack attack) {
        if (oldEvents != null) {
            replacer.silence(attack);
        }
        // The server adds the second stage to a push that is still unsent, with no sign.
        if ((attack.isClick() || attack.hasLevel()) && holdIfUnsent(attack.victim)) {
            bookTask(attack);
        }
    }

    @Override
    protected Blasts blasts() {
        return blasts;
    }

    /** Up to 1.13 the entities move between the write and the tracker. */
    @Override
    protected boolean isAsWritten(Push push, Vector velocity) {
        return super.isAsWritten(push, velocity)
                || !server.version.sendsNextTick && isBump(velocity.clone().subtract(push.velocity));
    }

    private static boolean isBump(Vector added) {
        return added.getY() == 0 && added.length() <= MAX_BUMP;
    }

    @Override
    protected boolean sendsOnSet() {
        return setter == Setter.SENDS_AT_ONCE;
    }

    @Override
    protected void deliver(PlayerVelocityEvent event, Vector velocity, Vector original) {
        Player player = event.getPlayer();
        if (sendsOnSet() || server.version.misreadsVelocityEvent) {
            player.setVelocity(velocity);
        }
        if (sendsOnSet() && !flag.isSet(player)) {
            // It has left, and the server would send it again.
            event.setCancelled(true);
            return;
        }
        if (sendsOnSet()) {
            setter = Setter.USUAL;
        }
        event.setVelocity(server.version.misreadsVelocityEvent ? original : velocity);
    }

    @Override
    protected void bookTask(Attack attack) {
        book(attack, () -> {
            runTask(attack);
            // The victim's packets are still to come, so the push waits for those too.
            if (isQueueProved) {
                holdIfUnsent(attack.victim);
            }
        });
        if (afterPackets != null) {
            afterPackets.execute(() -> runTask(attack));
            if (!isQueueProved) {
                server.scheduler.later(attack.victim, 2, this::checkQueue, () -> { });
            }
        }
    }

    private void checkQueue() {
        if (!isQueueProved) {
            afterPackets = null;
            doctor.warnOfServer(NetworkInternals.NO_PROCESS_QUEUE, new IllegalStateException("a task did not run"));
        }
    }

    /** For a plugin's damage that had no sound, so that a push by that plugin cannot be told from the server's. */
    private Outcome unfollowed(Attack attack) {
        if (attack.player != null) {
            hurtSounds.noteSilence(attack.victim);
        }
        return Outcome.PLUGIN_DAMAGE;
    }

    private void runTask(Attack attack) {
        hurtSounds.cancel(attack.victim);
        if (attack.kind == AttackKind.ARROW) {
            hurtSounds.cancel(attack.source);
        }
        resolve(attack.victim);
    }

    /** The server has pushed, and no plugin has had its turn since. */
    private void afterServersPush(Push push) {
        Attack attack = push.attack;
        if (pushes.of(attack.victim) != push || !push.isWaiting() || !push.hasLanded() || harmless.wasIgnored(push)) {
            return;
        }
        // These add to the push after the sound, with no sign.
        boolean getsMore = attack.isClick() || attack.kind == AttackKind.GOLEM || attack.kind == AttackKind.SWEEP
                || attack.kind == AttackKind.MOB && attack.hasLevel() || attack.throwsVictim();
        if (!attack.hasClient()) {
            if (getsMore) {
                pushes.hold(push, Stage.HELD);
            } else {
                pushes.write(push);
                pushes.finish(push);
            }
        } else if (push.hit.data.mayBeResisted() && !flag.isSet(attack.victim)) {
            pushes.end(push, Outcome.RESISTED, null);
        } else if (wantsStep(push) && (attack.throwsVictim() || !getsMore)) {
            push.velocity = push.hit.velocity(false);
            pushes.write(push);
            pushes.hold(push, Stage.STEPPING);
        } else {
            pushes.write(push);
            // Up to 1.13 the tracker comes right after the entities. Otherwise a move may come first.
            if (getsMore || attack.isPluginDamage() || server.version.sendsNextTick) {
                pushes.hold(push, Stage.HELD);
            }
        }
    }

    private Runnable beforeOldEvent(EntityEvent event) {
        Push push = pushes.of(event.getEntity());
        if (push != null && push.damage == null) {
            // SportPaper fires it for explosions too, whose push is overwritten anyway.
            return null;
        }
        if (KnockbackReplacer.isFirstPush(push, oldEvents, event) && push.stage == Stage.WAITING) {
            replacer.replace(push, oldEvents, event);
            return () -> replacer.takeAnswer(push, oldEvents, event);
        }
        replacer.cancelIfFurther(push, oldEvents, event);
        return null;
    }

    /** On 1.8 a thrown item's own event comes just after its hit. A gun plugin deals its damage in that event. */
    private Runnable beforeImpact(ProjectileHitEvent event) {
        if (!server.isThreadOf(event.getEntity())) {
            return null;
        }
        Push struck = pushBy(event.getEntity());
        Runnable checkStruck = struck == null ? () -> { } : endIfPushed(struck, () -> impacts.changedBy(event));
        Runnable checkBlast = blasts.beforeImpact(event);
        return () -> {
            checkStruck.run();
            if (checkBlast != null) {
                checkBlast.run();
            }
            // The tick's tasks are over, and its tracker comes next.
            if (!server.version.sendsNextTick) {
                pushes.all().stream().filter(push -> push.isHeld() && push.attack.isPluginDamage())
                        .forEach(pushes::release);
            }
        };
    }

    private Object stateOfImpact(Entity projectile) {
        Push struck = pushBy(projectile);
        return struck == null ? "" : AroundListener.stateOf(false, struck.attack.victim.getVelocity());
    }

    private Push pushBy(Entity projectile) {
        return pushes.all().stream().filter(push -> push.damage != null && projectile.equals(push.attack.source))
                .findAny().orElse(null);
    }

    /** What checks, after the other plugins have had an event, whether one of them has pushed the victim. */
    private Runnable endIfPushed(Push push, Supplier<String> plugin) {
        Vector before = push.attack.victim.getVelocity();
        return () -> {
            if (pushes.of(push.attack.victim) == push && !Vectors.areSame(push.attack.victim.getVelocity(), before)) {
                pushes.end(push, Outcome.PUSHED_AFTER, plugin.get());
            }
        };
    }

    private void describe() {
        doctor.inform("Hook: the velocity event.");
        if (Forks.handlesClicksOnNetworkThread()) {
            warnOfSetting("instant-interaction");
        }
        if (Forks.tracksDuringTick()) {
            warnOfSetting("full-async");
        }
    }

    private void warnOfSetting(String name) {
        doctor.warn(name, "Some hits get the wrong knockback, because the server setting " + name + " is on. "
                + "Turn it off in " + Forks.settingsFile() + ".");
    }
}
