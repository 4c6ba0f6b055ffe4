package org.nativekb.server;

import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Core;
import org.nativekb.hit.HitKinds;
import org.nativekb.hit.Vectors;
import org.nativekb.server.Push.Stage;
import org.nativekb.server.internals.Forks;
import org.nativekb.server.internals.VelocityFlag;
import org.nativekb.server.legacy.LegacyAdapter;
import org.nativekb.server.modern.ModernAdapter;

/**
 * Puts a profile's result in place of the server's push. There is one kind for each family of server, and each knows
 * that push by where it came from. This is what they share: the damage event, and the task of a hit.
 */
public abstract class Adapter {
    protected final Server server;
    protected final Core core;
    protected final Doctor doctor;
    protected final VelocityFlag flag;
    protected final Pushes pushes;
    protected final HarmlessHits harmless;
    final DroppedPushes drops;

    private final AroundListener<EntityDamageEvent> damageEvents;
    private final VelocityEvents velocityEvents;
    /** Null on other servers. */
    private final FoliaTasks foliaTasks;
    private boolean hasSeenCancel;

    protected Adapter(Server server, Core core, Doctor doctor) {
        this.server = server;
        this.core = core;
        this.doctor = doctor;
        flag = server.internals.velocityFlag;
        pushes = new Pushes(server, core.log, doctor);
        harmless = new HarmlessHits(server);
        damageEvents = server.listeners.around(EntityDamageEvent.class, EntityDamageEvent.getHandlerList(),
                this::beforeDamage, EntityDamageEvent::isCancelled);
        velocityEvents = new VelocityEvents(this);
        foliaTasks = Forks.isFolia() ? new FoliaTasks(this, (RegionScheduler) server.scheduler) : null;
        drops = new DroppedPushes(server, core.players, pushes, (player, why) -> blasts().drop(player, why));
        drops.start();
        core.players.whenGone(state -> endPushOn(state.player));
    }

    /** Tells the console which one it is, and what cannot work on this server. */
    public static Adapter choose(Server server, Core core, Doctor doctor) {
        return Api.HAS_BUKKITS_KNOCKBACK_EVENT || Api.HAS_PAPERS_KNOCKBACK_EVENT
                ? new ModernAdapter(server, core, doctor) : new LegacyAdapter(server, core, doctor);
    }

    /** Takes out of the server whatever it does not remove itself. */
    public void stop() {
        pushes.all().stream().filter(push -> push.isHeld() && server.scheduler.owns(push.attack.victim))
                .forEach(pushes::release);
    }

    /** So that the plugin that next cancels a hit's damage can be named. */
    public final void findCanceller() {
        damageEvents.startProbing();
    }

    /** Whether a covered attack will need a task. It is booked before other plugins can book theirs. */
    protected abstract boolean needsTask(Attack attack);

    /** The push is pending, and the server is about to give its own. */
    protected abstract void onStart(Push push);

    /** Ends the wait of a push that is not in place: its task has come, or another hit is about to push. */
    protected abstract void resolveWaiting(Push push);

    /** The server is sending its own velocity for a push that is not in place. Null to replace it, else why not. */
    protected abstract Outcome checkWaiting(Push push);

    /** A covered attack has landed inside the window. Its second stage is never sent, but the server builds on it. */
    protected abstract void onHitInWindow(Attack attack);

    protected abstract Blasts blasts();

    /** Whether no plugin has pushed since the result was written. */
    protected boolean isAsWritten(Push push, Vector velocity) {
        return Vectors.areSame(velocity, push.velocity);
    }

    /** Whether setting a player's velocity sends it. */
    protected boolean sendsOnSet() {
        return false;
    }

    /** After the last listener of a velocity event, which began with {@code original}. */
    protected void deliver(PlayerVelocityEvent event, Vector velocity, Vector original) {
        if (!Vectors.areSame(event.getVelocity(), velocity)) {
            event.setVelocity(velocity);
        }
    }

    /** The task comes before the victim next moves or has their velocity sent. */
    protected void bookTask(Attack attack) {
        book(attack, () -> resolve(attack.victim));
    }

    protected final void book(Attack attack, Runnable task) {
        if (foliaTasks != null && attack.hasClient() && attack.player.connection != null) {
            foliaTasks.book(attack, task);
        } else {
            server.scheduler.soon(attack.victim, task, () -> endPushOn(attack.victim));
        }
    }

    protected final void resolve(Entity victim) {
        Push push = pushes.of(victim);
        if (push != null && push.isHeld()) {
            pushes.release(push);
        } else if (push != null && push.isWaiting()) {
            resolveWaiting(push);
        }
        if (push != null && push == pushes.of(victim) && push.stage == Stage.WRITTEN
                && (!push.attack.hasClient() || sendsOnSet())) {
            pushes.finish(push);
        }
    }

    /** Takes back a push that is in place and untouched, since the server is about to change it. */
    protected final boolean holdIfUnsent(LivingEntity victim) {
        Push push = pushes.of(victim);
        boolean isUnsent = push != null && push.stage == Stage.WRITTEN && isAsWritten(push, victim.getVelocity());
        if (isUnsent) {
            pushes.hold(push, Stage.HELD);
        }
        return isUnsent;
    }

    protected final void endPushOn(Entity victim) {
        Push push = pushes.of(victim);
        if (push != null) {
            pushes.end(push, Outcome.TELEPORTED, null);
        }
    }

    /** Whether the profile wants the server's own step of physics on this push, and the server will take one. */
    protected final boolean wantsStep(Push push) {
        return push.hit.data.isSentAfterStep() && push.attack.hasClient() && server.version.sendsNextTick
                && push.isUnchanged();
    }

    private Runnable beforeDamage(EntityDamageEvent event) {
        Attack attack = core.hits.capture(event);
        if (attack == null) {
            return null;
        }
        if (core.switches.forbid(attack)) {
            event.setCancelled(true);
            return null;
        }
        Runnable startDelay = attack.player == null ? null : attack.player.hitDelay.watch(attack, event);
        if (startDelay == null) {
            return beforeAttack(attack, event);
        }
        if (attack.player.hitDelay.blocks(attack, event)) {
            // Some plugins also act on a cancelled event, or undo the cancel.
            event.setDamage(0);
            event.setCancelled(true);
            if (attack.kind != null) {
                core.log.stopped(attack, Outcome.INSIDE_WINDOW, null);
            }
            return null;
        }
        Runnable after = beforeAttack(attack, event);
        return () -> {
            if (!harmless.willBeIgnored(attack, event)) {
                startDelay.run();
            }
            after.run();
        };
    }

    private Runnable beforeAttack(Attack attack, EntityDamageEvent event) {
        Push earlier = pushes.of(attack.victim);
        if (earlier != null && (earlier.isStale() || !earlier.hasLanded())) {
            pushes.end(earlier, Outcome.NO_PUSH, null);
        } else if (earlier != null && !attack.isInWindow) {
            // The new push starts from the profile's result of the earlier one.
            resolve(attack.victim);
        }
        boolean cameCancelled = event.isCancelled();
        if (attack.kind != null && attack.kind.isExplosion()) {
            return beforeBlastDamage(attack, event, cameCancelled);
        }
        if (attack.isCovered && !attack.isInWindow && needsTask(attack)) {
            bookTask(attack);
            harmless.addTokenDamage(attack, event);
        }
        Consumer<Push> dropIfGone = attack.isCovered && !damageEvents.isAlone() ? drops.watch(attack.victim, 0) : null;
        return () -> afterDamage(attack, event, cameCancelled, dropIfGone);
    }

    /** {@code dropIfGone} is null where no other plugin could have moved the victim. */
    private void afterDamage(Attack attack, EntityDamageEvent event, boolean cameCancelled, Consumer<Push> dropIfGone) {
        if (attack.kind == null) {
            afterOtherDamage(attack, event);
        } else if (event.isCancelled()) {
            core.log.stopped(attack, Outcome.DAMAGE_CANCELLED, nameCanceller(attack, event, cameCancelled));
        } else if (!attack.isInWindow) {
            land(attack, event, dropIfGone);
        } else {
            if (!server.entities.isStoppedByWindow(event, attack.victim)) {
                attack.spendSprint();
                if (attack.isCovered) {
                    onHitInWindow(attack);
                }
            }
            core.log.stopped(attack, Outcome.INSIDE_WINDOW, null);
        }
    }

    private void land(Attack attack, EntityDamageEvent event, Consumer<Push> dropIfGone) {
        startWindow(attack);
        boolean isShielded = attack.player != null && server.entities.isShielded(event, attack.player.player);
        if (isShielded && !(attack.isCovered && server.entities.passesShield(event))) {
            core.log.stopped(attack, Outcome.BLOCKED, null);
        } else if (attack.isCovered || attack.player != null) {
            if (isShielded) {
                // The server may send nothing for a hit that a shield only weakens, so a task sends the push.
                bookTask(attack);
                Location from = attack.source.getLocation();
                Location at = attack.victim.getLocation();
                harmless.flinch(attack.player.player, from.getX() - at.getX(), from.getZ() - at.getZ());
            }
            Push push = pushes.start(core.hits.compute(attack), event, attack.isClick() && !isShielded);
            if (push != null) {
                if (dropIfGone != null) {
                    dropIfGone.accept(push);
                }
                velocityEvents.ensureOrder();
                onStart(push);
            }
        }
        attack.spendSprint();
    }

    /** The server starts this damage's window next. Returns whether an earlier push was still unsent. */
    private boolean startWindow(Attack attack) {
        Push earlier = pushes.of(attack.victim);
        if (earlier != null) {
            pushes.end(earlier, Outcome.OVERTAKEN, null);
        }
        return earlier != null;
    }

    /** Only for a player. */
    private void afterOtherDamage(Attack damage, EntityDamageEvent event) {
        if (event.isCancelled()) {
            return;
        }
        String name = HitKinds.nameOfOther(event, damage.source);
        boolean sendsEarlierPush = !damage.isInWindow && startWindow(damage);
        if (name != null) {
            leaveToServer(damage, Outcome.OTHER_KIND, name);
        } else if (!damage.isInWindow && !sendsEarlierPush) {
            core.log.noteOtherDamage(damage);
        }
    }

    /** An explosion's push is a hit of its own, which each adapter starts in its own way. */
    private Runnable beforeBlastDamage(Attack damage, EntityDamageEvent event, boolean cameCancelled) {
        if (!damage.isCovered) {
            return () -> {
                if (!event.isCancelled()) {
                    if (!damage.isInWindow) {
                        startWindow(damage);
                    }
                    leaveToServer(damage, Outcome.EXPLOSION_NOT_COVERED, null);
                }
            };
        }
        Runnable after = blasts().beforeDamage(damage, event);
        Runnable noteTeleport = foliaTasks == null || damage.player == null ? () -> { }
                : drops.watchForTeleport(damage.player.player);
        return () -> {
            noteTeleport.run();
            after.run();
            if (event.isCancelled() && blasts().stopsAt(damage)) {
                core.log.stopped(damage, Outcome.DAMAGE_CANCELLED, nameCanceller(damage, event, cameCancelled));
            }
        };
    }

    private void leaveToServer(Attack damage, Outcome outcome, String detail) {
        if (damage.isInWindow) {
            core.log.stopped(damage, outcome, detail);
        } else if (damage.player != null) {
            core.log.left(core.log.begin(damage, null), damage, outcome, detail);
        }
    }

    /** Safe zones cancel hits all day. So only the first such hit switches the probes on, and after that /kb why. */
    private String nameCanceller(Attack attack, EntityDamageEvent event, boolean cameCancelled) {
        if (cameCancelled || attack.player == null) {
            return "The server";
        }
        boolean isFirst = !hasSeenCancel;
        hasSeenCancel = true;
        return isFirst ? damageEvents.changedBy(event) : damageEvents.changedByIfKnown(event);
    }
}
