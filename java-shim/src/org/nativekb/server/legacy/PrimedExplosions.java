package org.nativekb.server.legacy;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.HitData;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Core;
import org.nativekb.hit.Hit;
import org.nativekb.hit.HitKinds;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Vectors;
import org.nativekb.server.AroundListener;
import org.nativekb.server.Blast;
import org.nativekb.server.Blasts;
import org.nativekb.server.Push;
import org.nativekb.server.Pushes;
import org.nativekb.server.Server;

/**
 * Explosions on servers with no knockback event for them. The event that primes one gives its place and power. A
 * victim's push is computed at their damage event, or at once inside the no-damage window, where there may be none.
 */
final class PrimedExplosions {
    /** A cannon primes hundreds in one tick, and a fork applies them later. */
    private static final int MAX_CACHED = 4096;

    private final Server server;
    private final Core core;
    private final Doctor doctor;
    private final Pushes pushes;
    private final Blasts blasts;
    private final Consumer<Attack> bookTask;
    private AroundListener<EntityExplodeEvent> explodeEvents;

    /** By the explosive's id. The players whom it reaches are kept until the next run of tasks. */
    private final Map<Integer, Map<Player, Blast>> reached = new ConcurrentHashMap<>();
    private final Map<Integer, Float> powers = Collections.synchronizedMap(new LinkedHashMap<>());

    PrimedExplosions(Server server, Core core, Doctor doctor, Pushes pushes, Blasts blasts, Consumer<Attack> bookTask) {
        this.server = server;
        this.core = core;
        this.doctor = doctor;
        this.pushes = pushes;
        this.blasts = blasts;
        this.bookTask = bookTask;
        core.features.follow(Feature.COVERS_BLASTS, server.listeners.prepare(ExplosionPrimeEvent.class,
                ExplosionPrimeEvent.getHandlerList(), EventPriority.MONITOR, this::onPrime)::setOn);
    }

    /** At the end of a covered explosion's damage event, unless it was cancelled. */
    void afterDamage(Attack damage, Blast blast) {
        if (blast.isDone) {
            dropLatePush(damage, blast);
            return;
        }
        Float power = damage.source == null ? null : powers.get(damage.source.getEntityId());
        if (power != null && blast.place == null) {
            readExposure(damage.victim, blast, blasts.centreOf(damage.source));
        }
        if (power != null && !Double.isNaN(blast.exposure)) {
            start(damage, blast, power);
            return;
        }
        blast.isDone = true;
        core.log.left(core.log.begin(damage, null), damage, Outcome.UNSEEN_EXPLOSION, null);
        if (power == null) {
            doctor.warn("unseen explosion", "An explosion used the server's own knockback. This server does not tell "
                    + "plugins about explosions from beds, minecarts or plugins. "
                    + "To change those too, use Paper 1.20.6 or later.");
        }
    }

    /** What checks, after an event of this explosive, whether a bedwars plugin has pushed the players near it. */
    Runnable endIfPushed(Entity explosive, Supplier<String> plugin) {
        Map<Player, Vector> before = new LinkedHashMap<>();
        Map<Player, Blast> victims = reachedBy(explosive);
        victims.keySet().forEach(player -> before.put(player, player.getVelocity()));
        return () -> before.forEach((player, velocity) -> {
            if (Vectors.areSame(player.getVelocity(), velocity)) {
                return;
            }
            Blast blast = victims.get(player);
            blast.isPushedByPlugin = true;
            blast.pushingPlugin = plugin.get();
            Push push = pushes.of(player);
            if (push != null) {
                pushes.end(push, Outcome.PUSHED_AFTER, blast.pushingPlugin);
            }
        });
    }

    Object stateOf(Entity explosive) {
        return AroundListener.stateOf(false, reachedBy(explosive).keySet().stream().map(Player::getVelocity)
                .toArray(Vector[]::new));
    }

    private Map<Player, Blast> reachedBy(Entity explosive) {
        return explosive == null || !server.scheduler.owns(explosive) ? Collections.emptyMap()
                : reached.getOrDefault(explosive.getEntityId(), Collections.emptyMap());
    }

    private void onPrime(ExplosionPrimeEvent event) {
        Entity explosive = event.getEntity();
        float power = event.getRadius();
        if (!server.scheduler.owns(explosive) || !(power > 0)) {
            return;
        }
        int id = explosive.getEntityId();
        synchronized (powers) {
            powers.put(id, power);
            if (powers.size() > MAX_CACHED) {
                powers.remove(powers.keySet().iterator().next());
            }
        }
        Map<Player, Blast> victims = new LinkedHashMap<>();
        Location centre = blasts.centreOf(explosive);
        for (PlayerState state : core.players.all()) {
            Attack attack = server.scheduler.isNear(state.player) && isInReach(state.player, centre, power)
                    ? core.hits.capturePush(state.player, HitKinds.ofExplosive(explosive), explosive) : null;
            if (attack != null && attack.isCovered) {
                victims.put(state.player, reach(attack, centre, power));
            }
        }
        if (!victims.isEmpty()) {
            reached.put(id, victims);
            server.scheduler.globally(() -> reached.remove(id));
            listenToExplodeEvents();
        }
    }

    private static boolean isInReach(Player player, Location centre, float power) {
        if (player.getWorld() != centre.getWorld() || player.getLocation().distance(centre) >= 2 * power) {
            return false;
        }
        GameMode mode = player.getGameMode();
        return (mode == GameMode.SURVIVAL || mode == GameMode.ADVENTURE) && !player.isDead();
    }

    private Blast reach(Attack attack, Location centre, float power) {
        Blast blast = blasts.on(attack.victim, attack.source);
        readExposure(attack.victim, blast, centre);
        // Before other plugins can book a push of their own.
        bookTask.accept(attack);
        if (attack.isInWindow && !blast.isDamageCancelled && blast.exposure > 0) {
            start(attack, blast, power);
        }
        return blast;
    }

    /** Call it before the blast has broken any blocks. */
    private void readExposure(LivingEntity victim, Blast blast, Location centre) {
        blast.place = victim.getLocation();
        blast.exposure = server.internals.worlds.exposureOf(victim, centre);
    }

    private void start(Attack attack, Blast blast, float power) {
        Location centre = blasts.centreOf(attack.source);
        HitData data = new HitData(attack.kind);
        data.setAttacker(centre.getX(), centre.getY(), centre.getZ(), 0);
        data.setExplosion(power, blast.exposure, attack.victim.getEyeHeight());
        Hit hit = blasts.compute(attack, blast, data);
        if (hit != null && pushes.start(hit, null, false) != null && attack.isInWindow) {
            // Without damage the server sends no velocity, and this tick's must replace the explosion's own push.
            server.internals.velocityFlag.set(attack.victim, true);
        }
    }

    /** The victim has had this blast's push, and the window ended before the fork got to the damage. */
    private void dropLatePush(Attack damage, Blast blast) {
        LivingEntity victim = damage.victim;
        if (!damage.isInWindow && !blast.isPushedByPlugin && pushes.of(victim) == null && damage.hasClient()) {
            server.scheduler.soon(victim, () -> {
                if (pushes.of(victim) == null) {
                    server.internals.velocityFlag.set(victim, false);
                }
            }, () -> { });
        }
    }

    /** A server whose profiles leave explosions alone has no such listener. */
    private synchronized void listenToExplodeEvents() {
        if (explodeEvents == null) {
            explodeEvents = server.listeners.around(EntityExplodeEvent.class, EntityExplodeEvent.getHandlerList(),
                    event -> endIfPushed(event.getEntity(), () -> explodeEvents.changedBy(event)),
                    event -> stateOf(event.getEntity()));
        }
        explodeEvents.ensureOrder();
    }
}
