package org.nativekb.server;

import java.util.Collection;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Feature;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.HitLog;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.feature.EarlierPush;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Hit;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Vectors;
import org.nativekb.server.Push.Stage;
import org.nativekb.server.internals.VelocityFlag;

/** An adapter's pending pushes, one for each victim at most, and the steps that they take on every server. */
public final class Pushes {
    private final Server server;
    private final HitLog log;
    private final VelocityFlag flag;
    private final ApiEvents apiEvents;
    /** A mob's own hash changes when it goes through a portal. */
    private final Map<UUID, Push> pending = new ConcurrentHashMap<>();

    Pushes(Server server, HitLog log, Doctor doctor) {
        this.server = server;
        this.log = log;
        flag = server.internals.velocityFlag;
        apiEvents = new ApiEvents(server, doctor);
    }

    /** Null for none. */
    public Push of(Entity victim) {
        return pending.get(victim.getUniqueId());
    }

    /** The profile's push that the victim is still to get; else null. */
    public Push unsentOn(Entity victim) {
        Push push = of(victim);
        return push == null || push.stage == Stage.WATCHED || push.isStale() ? null : push;
    }

    public Collection<Push> all() {
        return pending.values();
    }

    /** Before the server pushes. Null if the hit is left to the server. */
    public Push start(Hit hit, EntityDamageEvent damage, boolean isSentAtOnce) {
        Attack attack = hit.attack;
        Push push = new Push(hit, log.begin(attack, hit), damage, isSentAtOnce);
        if (!hit.hasResult) {
            log.left(push.report, attack, attack.isCovered ? Outcome.NOT_FINITE : Outcome.NOT_COVERED, null);
            if (!attack.isCovered && attack.hasClient()
                    && (log.isRecording() || attack.choice.profile.has(Feature.COMPOUNDS | Feature.LOOKS_AHEAD))) {
                push.stage = Stage.WATCHED;
                pending.put(attack.victim.getUniqueId(), push);
            }
            return null;
        }
        push.velocity = hit.velocity(hit.data.isSentAfterStep() && attack.hasClient());
        apiEvents.fire(push);
        if (push.outcome == Outcome.VETOED) {
            log.left(push.report, attack, Outcome.VETOED, push.changedBy);
            return null;
        }
        Push earlier = pending.put(attack.victim.getUniqueId(), push);
        if (earlier != null) {
            end(earlier, Outcome.OVERTAKEN, null);
        }
        return push;
    }

    /** Sets the victim's velocity. A mob that has moved since the hit gets what is left after that step. */
    public void write(Push push) {
        if (!push.attack.hasClient() && push.attack.age() > 0 && push.isUnchanged()) {
            push.velocity = push.hit.velocity(true);
        }
        push.stage = Stage.WRITTEN;
        push.attack.victim.setVelocity(push.velocity);
    }

    /** The same, for a click whose own packet has left with no velocity event. */
    public void writeSecond(Push push) {
        push.change(push.velocity, Outcome.SENT_SECOND, null);
        write(push);
    }

    /**
     * Keeps the server from sending the push until the hit's task, when its physics can no longer weaken it. A push by
     * another plugin in the meantime sets the flag again.
     */
    public void hold(Push push, Stage stage) {
        if (push.attack.isPluginDamage() && !flag.isKnown(push.attack.victim)) {
            // That plugin is likely to push next, and the task would overwrite it.
            push.stage = Stage.WRITTEN;
            return;
        }
        push.stage = stage;
        flag.set(push.attack.victim, false);
    }

    /** For a push that is held. */
    public void release(Push push) {
        LivingEntity victim = push.attack.victim;
        if (flag.isSet(victim) && !push.attack.throwsVictim()) {
            end(push, Outcome.PUSHED_AFTER, null);
            return;
        }
        if (push.stage == Stage.STEPPING) {
            push.velocity = victim.getVelocity();
        }
        write(push);
    }

    /** The profile's result leaves as what an explosion adds, or for null, as a velocity. For a mob, it is in place. */
    public void finish(Push push, Vector added) {
        forget(push);
        if (!push.isDropped()) {
            log.applied(push.report, push.hit, push.outcome, push.changedBy, push.velocity, added);
            noteSent(push, push.velocity);
        }
    }

    public void finish(Push push) {
        finish(push, null);
    }

    /** The hit is no longer the profile's. {@code plugin} is the one that took it, or null. */
    public void end(Push push, Outcome outcome, String plugin) {
        forget(push);
        if (push.stage != Stage.WATCHED && !push.isDropped()) {
            log.left(push.report, push.attack, outcome, plugin);
        }
    }

    /** The victim is to stand still instead, unless another plugin has pushed them since. */
    void drop(Push push, Outcome why) {
        if (push.isDropped()) {
            return;
        }
        LivingEntity victim = push.attack.victim;
        boolean isFlagged = flag.isSet(victim);
        boolean isInPlace = push.isHeld() ? !isFlagged
                : push.stage == Stage.WRITTEN && Vectors.areSame(victim.getVelocity(), push.velocity);
        push.change(new Vector(0, 0, 0), why, null);
        log.left(push.report, push.attack, why, null);
        if (push.stage == Stage.STEPPING) {
            push.stage = Stage.HELD;
        }
        if (isInPlace) {
            victim.setVelocity(push.velocity);
            flag.set(victim, isFlagged);
        }
    }

    void forget(Push push) {
        pending.remove(push.attack.victim.getUniqueId(), push);
    }

    /** For compound. */
    void noteSent(Push push, Vector sent) {
        PlayerState player = push.attack.player;
        if (push.attack.hasClient() && push.attack.choice.profile.has(Feature.COMPOUNDS)) {
            EarlierPush.start(player, server.scheduler, sent);
        } else if (player != null && player.earlierPush != null) {
            player.earlierPush = null;
        }
    }
}
