package org.nativekb.server.legacy;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.HitData;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Core;
import org.nativekb.hit.Hit;
import org.nativekb.hit.Vectors;
import org.nativekb.server.Blast;
import org.nativekb.server.Blasts;
import org.nativekb.server.Push;
import org.nativekb.server.Push.Stage;
import org.nativekb.server.Pushes;
import org.nativekb.server.Server;
import org.nativekb.server.internals.Forks;
import org.nativekb.server.internals.VelocityFlag;
import org.nativekb.server.network.Connection;

/**
 * Explosions on servers with no knockback event for them. The game adds its push to the server's copy of the velocity,
 * and puts it in the explosion's packet, where only the connection's handler can change it.
 */
final class LegacyBlasts extends Blasts {
    /** Of a cannon's blasts, /kb why needs only the first few. */
    private static final int MAX_EXPLAINED = 4;

    private final VelocityFlag flag;
    /** WindSpigot and NachoSpigot hurt and push from a queue, after the explosion's other events. */
    private final boolean isLate = Forks.appliesBlastsLate();
    /** Runs after such a push, and before the tracker. */
    private final Executor afterLateBlast;
    private volatile LivingEntity inDamageEvent;

    LegacyBlasts(Server server, Core core, Doctor doctor, Pushes pushes, Consumer<Attack> bookTask) {
        super(server, core, doctor, pushes, bookTask);
        flag = server.internals.velocityFlag;
        Executor queue = isLate ? server.internals.network.processQueueOf(server.plugin) : null;
        // The second turn in the queue is behind all that the fork's threads have put there.
        afterLateBlast = queue == null ? server.scheduler::globally : task -> queue.execute(() -> queue.execute(task));
    }

    /** WindSpigot's tracker threads still run while it applies a blast, and would send a half-made velocity. */
    @Override
    public boolean holdsBack(Player player) {
        Push push = isLate ? pushes.of(player) : null;
        boolean isHeldBack = player == inDamageEvent
                || push != null && push.attack.kind.isExplosion() && (push.isWaiting() || push.isHeld());
        if (isHeldBack) {
            server.scheduler.soon(player, () -> {
                Push pending = pushes.of(player);
                if (pending == null || pending.stage == Stage.WRITTEN) {
                    flag.set(player, true);
                }
            }, () -> { });
        }
        return isHeldBack;
    }

    @Override
    protected Runnable beforeDamage(Attack damage, EntityDamageEvent event) {
        Blast blast = find(damage.victim, damage.source);
        if (blast != null && blast.weakening != null) {
            addQuietly(damage.victim, new Vector(0, 0, 0).subtract(blast.weakening));
            blast.weakening = null;
        }
        if (!isLate) {
            return super.beforeDamage(damage, event);
        }
        if (blast != null && blast.isPrimed) {
            keepLaterPush(blast, damage);
        }
        Runnable after = super.beforeDamage(damage, event);
        inDamageEvent = damage.victim;
        return () -> {
            try {
                after.run();
            } finally {
                inDamageEvent = null;
            }
        };
    }

    /** Inside the window there may be no damage event. */
    @Override
    protected void afterPrime(Blast blast) {
        // These have events after their blocks are broken.
        if (isLate || blast.attack.kind == AttackKind.FIREBALL) {
            locate(blast);
        }
        if (!blast.isDirect && !blast.attack.isInWindow) {
            return;
        }
        followUnsentPush(blast);
        if (blast.isUnasked() && blast.onlyScales()) {
            weaken(blast);
        } else if (isPending(blast) || locate(blast)) {
            push(blast, isLate ? action -> { } : Runnable::run);
        }
    }

    @Override
    protected void afterAllowedDamage(Blast blast, Attack damage, EntityDamageEvent event) {
        if (event.getCause() == EntityDamageEvent.DamageCause.PROJECTILE) {
            return;
        }
        if (!locate(blast) || blast.power == 0) {
            leaveUnseen(blast, damage);
            return;
        }
        followUnsentPush(blast);
        // The game's push comes after the victim's sound, and inside the window there is none.
        push(blast, damage.isInWindow ? Runnable::run : action -> awaitSound(blast, action));
    }

    /** Up to 1.13 the tracker comes right after the entities, so the push can leave in this tick. */
    @Override
    protected void afterExploding(Blast blast) {
        // A hit that a totem stops has no sound.
        runAtSound(blast);
        if (!blast.hasDamageEvent) {
            withNoDamageEvent(blast);
        }
        holdIfPending(blast);
        // A click may have set a crystal off, and then the victim's own moves are still to come.
        if (isPending(blast) && !isLate && !server.version.sendsNextTick && blast.attack.kind != AttackKind.CRYSTAL) {
            pushes.release(blast.push);
        }
    }

    @Override
    protected void hold(Blast blast) {
        multiplyPacket(blast, new Vector(0, 0, 0));
        if (isLate) {
            holdForQueue(blast.push);
        } else {
            super.hold(blast);
        }
    }

    /** The game's push is in the server's copy by now, and its packet is still to come. */
    private void withNoDamageEvent(Blast blast) {
        boolean isInWindow = blast.attack.isInWindow;
        if (!isInWindow && blast.isPrimed && server.version.blastsPushUnhurt && locate(blast)) {
            followUnsentPush(blast);
            push(blast, Runnable::run);
        } else if (isInWindow && !blast.isPrimed && blast.attack.source instanceof TNTPrimed && locate(blast)
                && blast.exposure > 0) {
            // SportPaper has no prime event when TNT explodes.
            afterPrime(blast);
        }
    }

    private void holdForQueue(Push push) {
        pushes.hold(push, Stage.HELD);
        afterLateBlast.execute(() -> {
            if (pushes.of(push.attack.victim) != push) {
                return;
            }
            if (push.isHeld()) {
                pushes.release(push);
            } else if (push.isWaiting()) {
                pushes.write(push);
            }
            if (pushes.of(push.attack.victim) == push && !push.attack.hasClient()) {
                pushes.finish(push);
            }
        });
    }

    /** {@code beforePush} runs its task once the server has done all to the victim but add the game's push. */
    private void push(Blast blast, Executor beforePush) {
        if (blast.onlyScales()) {
            scale(blast, beforePush);
        } else if (isPending(blast) || replace(blast, dataOf(blast))) {
            hold(blast);
            beforePush.execute(() -> holdIfPending(blast));
        }
    }

    private void holdIfPending(Blast blast) {
        if (isPending(blast)) {
            pushes.hold(blast.push, Stage.HELD);
        }
    }

    private void awaitSound(Blast blast, Runnable action) {
        LivingEntity victim = blast.attack.victim;
        if (isPending(blast)) {
            // The server is about to set the flag itself.
            blast.push.stage = Stage.WAITING;
        }
        int timer = server.entities.noDamageTicks(victim);
        boolean wasFlagged = flag.isSet(victim);
        blast.atSound = action;
        // Armour that wears draws its chances earlier. A hit delay of 0 starts no timer.
        server.internals.hurtSounds.await(victim,
                () -> server.entities.noDamageTicks(victim) != timer || flag.isSet(victim) != wasFlagged,
                () -> runAtSound(blast));
        server.scheduler.soon(victim, () -> server.internals.hurtSounds.cancel(victim), () -> { });
    }

    private static void runAtSound(Blast blast) {
        Runnable action = blast.atSound;
        blast.atSound = null;
        if (action != null) {
            action.run();
        }
    }

    /** Multiplies the game's push in its packet, and in the velocity that the server sends after damage. */
    private void scale(Blast blast, Executor beforePush) {
        if (blast.isScaled) {
            return;
        }
        blast.isScaled = true;
        Hit hit = computeAsServerDoes(blast, blast.exposure);
        Vector before = blast.attack.victim.getVelocity();
        Push push = pushes.start(hit, null, true);
        if (push != null && !push.isUnchanged()) {
            blast.push = push;
            hold(blast);
            beforePush.execute(() -> holdIfPending(blast));
        } else if (push != null) {
            multiplyPacket(blast, hit.factors());
            // A late blast's packet has left, with nothing in it.
            pushes.finish(push, isLate ? new Vector(0, 0, 0) : push.velocity.clone().subtract(before));
            beforePush.execute(() -> {
                addQuietly(hit.attack.victim, hit.extra());
                if (isLate && !blast.attack.isInWindow) {
                    weakenThoseBehind(blast);
                }
            });
        }
    }

    /** The packet cannot wait for a damage event that may never come. One that does come changes it again. */
    private void weaken(Blast blast) {
        LivingEntity victim = blast.attack.victim;
        boolean isExplained = allOn(victim).size() <= MAX_EXPLAINED && !flag.isSet(victim);
        // Finding the exposure is slow. The game's push is strongest in the open.
        boolean isWeaker = isWeaker(computeAsServerDoes(blast, 1));
        Hit hit = (isExplained || isWeaker) && locate(blast) ? computeAsServerDoes(blast, blast.exposure) : null;
        if (hit == null || !hit.hasResult || !hit.data.hasPush()) {
            return;
        }
        if (isWeaker && !isLate) {
            multiplyPacket(blast, hit.factors());
            weakenCopy(blast, hit);
        }
        if (isExplained) {
            HitReport report = core.log.begin(hit.attack, hit);
            server.scheduler.later(victim, 2, () -> {
                if (blast.isUnasked()) {
                    core.log.left(report, hit.attack, Outcome.UNASKED, null);
                }
            }, () -> { });
        }
    }

    /** Blasts of the same tick wait in the fork's queue, and will find the window that this one has started. */
    private void weakenThoseBehind(Blast first) {
        for (Blast blast : allOn(first.attack.victim)) {
            if (blast.isPrimed && !blast.hasDamageEvent && blast.weakening == null && blast.onlyScales()
                    && blast.attack.age() == first.attack.age() && locate(blast)) {
                weakenCopy(blast, computeAsServerDoes(blast, blast.exposure));
            }
        }
    }

    private void weakenCopy(Blast blast, Hit hit) {
        if (isWeaker(hit)) {
            blast.weakening = hit.extra();
            addQuietly(blast.attack.victim, blast.weakening);
        }
    }

    private static boolean isWeaker(Hit hit) {
        return hit.hasResult && hit.data.factor(0) < 1 && hit.data.factor(1) <= 1;
    }

    private Hit computeAsServerDoes(Blast blast, double exposure) {
        LivingEntity victim = blast.attack.victim;
        Location centre = centreOf(blast);
        double eyes = Forks.measuresBlastsToEyes() ? victim.getEyeHeight() : 0;
        HitData data = new HitData(blast.attack.kind);
        data.setAttacker(centre.getX(), centre.getY() - eyes, centre.getZ(), 0);
        data.setExplosion(blast.power, exposure * server.entities.shareOfBlastFor(victim),
                victim.getEyeHeight() - eyes);
        return compute(blast, data);
    }

    private void addQuietly(LivingEntity victim, Vector extra) {
        if (extra.length() > 0) {
            boolean wasSet = flag.isSet(victim);
            victim.setVelocity(victim.getVelocity().add(extra));
            flag.set(victim, wasSet);
        }
    }

    private void multiplyPacket(Blast blast, Vector factors) {
        Attack attack = blast.attack;
        Connection connection = attack.hasClient() && !isLate ? attack.player.connection : null;
        if (connection != null && connection.multiplyExplosion(centreOf(blast), factors)) {
            server.scheduler.soon(attack.victim, connection::forgetExplosions, () -> { });
        }
    }

    /** A late blast's damage must not undo a push that came after it exploded, nor send its own a second time. */
    private void keepLaterPush(Blast blast, Attack damage) {
        LivingEntity victim = damage.victim;
        Push push = pushes.of(victim);
        Vector velocity = victim.getVelocity();
        boolean isFlagged = flag.isSet(victim);
        boolean isPushed = push == null
                ? isFlagged && !damage.isInWindow && !Vectors.areSame(velocity, blast.velocityBefore)
                : push.isHeld() ? isFlagged : push.stage == Stage.WRITTEN && !Vectors.areSame(velocity, push.velocity);
        if (blast.onlyScales() || !isPushed && (blast.push == null || isPending(blast))) {
            return;
        }
        blast.isOver = true;
        if (push != null && !isPushed) {
            // A newer blast has taken this one's place.
            holdForQueue(push);
            awaitSound(blast, () -> holdForQueue(push));
            return;
        }
        if (push != null) {
            pushes.end(push, Outcome.PUSHED_AFTER, null);
        }
        afterLateBlast.execute(() -> {
            if (pushes.of(victim) == null) {
                victim.setVelocity(velocity);
                flag.set(victim, isPushed);
            }
        });
    }

    private void leaveUnseen(Blast blast, Attack damage) {
        blast.isOver = true;
        core.log.left(core.log.begin(damage, null), damage, Outcome.UNSEEN_EXPLOSION, null);
        if (blast.power == 0) {
            doctor.warn("unseen explosion", "An explosion used the server's own knockback. This server does not tell "
                    + "plugins about explosions from beds, minecarts or plugins. "
                    + "To change those too, use version 1.20.4 or later.");
        }
    }
}
