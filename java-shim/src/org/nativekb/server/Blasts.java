package org.nativekb.server;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Explosive;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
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
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Vectors;
import org.nativekb.server.Push.Stage;

/**
 * Explosions: other plugins decide who is pushed, and the profile decides how. This follows a blast through its impact,
 * prime, damage and explode events. Each family of server has its own way to change the game's push.
 */
public abstract class Blasts {
    /** In ticks. WindSpigot applies a blast a tick or more late. */
    private static final int MAX_AGE = 5;
    /** A cannon primes hundreds in one tick, and a fork applies them later. */
    private static final int MAX_POWERS = 4096;
    /** In blocks. A plugin may push players whom the game's own blast does not reach. */
    private static final double PLUGINS_REACH = 16;
    private static final float TNT_HEIGHT = 0.98f;

    protected final Server server;
    protected final Core core;
    protected final Doctor doctor;
    protected final Pushes pushes;
    private final Consumer<Attack> bookTask;

    /** By victim, and then by the explosive, which is null for a block's. */
    private final Map<UUID, Map<Entity, Blast>> recent = new ConcurrentHashMap<>();
    private final Map<Integer, Float> powers = Collections.synchronizedMap(new LinkedHashMap<>());
    private final AtomicBoolean isListening = new AtomicBoolean();
    private final AtomicBoolean hasReplacedPlugin = new AtomicBoolean();

    protected Blasts(Server server, Core core, Doctor doctor, Pushes pushes, Consumer<Attack> bookTask) {
        this.server = server;
        this.core = core;
        this.doctor = doctor;
        this.pushes = pushes;
        this.bookTask = bookTask;
    }

    /** A server whose profiles leave explosions alone gets no listeners for them. */
    public final void start() {
        core.features.follow(Feature.COVERS_BLASTS, isUsed -> {
            if (isUsed && !isListening.getAndSet(true)) {
                listen();
            }
        });
    }

    /** What to run after the other plugins have had the event, or null. */
    public final Runnable beforeImpact(ProjectileHitEvent event) {
        AttackKind kind = HitKinds.ofExplosive(event.getEntity());
        return kind != AttackKind.FIREBALL && kind != AttackKind.WIND_CHARGE ? null
                : watchPlayersNear(event.getEntity(), true, this::afterExploding);
    }

    /** Whether a velocity that the server is about to send must wait for a blast. From any thread. */
    public boolean holdsBack(Player player) {
        return false;
    }

    protected void listen() {
        server.listeners.around(ExplosionPrimeEvent.class, ExplosionPrimeEvent.getHandlerList(), this::beforePrime,
                ExplosionPrimeEvent::isCancelled);
        server.listeners.around(EntityExplodeEvent.class, EntityExplodeEvent.getHandlerList(),
                event -> watchPlayersNear(event.getEntity(), false, this::afterExploding),
                EntityExplodeEvent::isCancelled);
    }

    /** The game is about to explode it, and this player is within its reach. */
    protected void afterPrime(Blast blast) {
    }

    /** The game is about to hurt the victim, and then to push them. */
    protected abstract void afterAllowedDamage(Blast blast, Attack damage, EntityDamageEvent event);

    /** At the end of its impact or explode event. */
    protected void afterExploding(Blast blast) {
    }

    /** For a covered explosion's damage. What it returns must run after the other plugins have had the event. */
    protected Runnable beforeDamage(Attack damage, EntityDamageEvent event) {
        if (damage.source == null) {
            forget(damage);
        }
        Blast blast = on(damage);
        blast.hasDamageEvent = true;
        Runnable checkPush = watch(blast, false);
        return () -> {
            boolean isImpact = event.getCause() == EntityDamageEvent.DamageCause.PROJECTILE;
            if (!event.isCancelled() && (isImpact || blast.isUnasked())) {
                withdraw(blast);
            }
            // Spigot 1.21 fires the event even for damage that the window then stops.
            blast.isAllowed = !event.isCancelled() && (blast.isAllowed || !damage.isInWindow
                    || !server.entities.isStoppedByWindow(event, damage.victim));
            blast.isDirect |= blast.isAllowed && isImpact;
            checkPush.run();
            if (!blast.isOver && blast.isAllowed) {
                afterAllowedDamage(blast, damage, event);
            }
        };
    }

    /** For damage that was cancelled. False if a plugin has pushed all the same, and so the profile does. */
    final boolean stopsAt(Attack damage) {
        Blast blast = on(damage);
        if (!blast.isPushedByPlugin && isPending(blast)) {
            withdraw(blast);
            restore(blast);
        }
        return !blast.isPushedByPlugin;
    }

    /** The victim has died or been teleported, perhaps inside one of a blast's events. */
    final void drop(Player victim, Outcome why) {
        for (Blast blast : allOn(victim)) {
            boolean isUnsent = blast.isScaled && blast.push == null && server.internals.velocityFlag.isSet(victim);
            blast.droppedAs = why;
            if (isUnsent && replace(blast, dataOf(blast))) {
                hold(blast);
            }
        }
    }

    /** What is known of that explosion for its victim, starting now if it is new. */
    protected final Blast on(Attack attack) {
        Blast blast = find(attack.victim, attack.source);
        if (blast == null) {
            blast = new Blast(attack);
            blast.isOver = !attack.isCovered;
            Push earlier = pushes.unsentOn(attack.victim);
            if (earlier != null) {
                blast.follow(earlier);
            }
            recentOn(attack.victim).put(attack.source, blast);
        }
        return blast;
    }

    /** Null for none. */
    protected final Blast find(LivingEntity victim, Entity explosive) {
        Blast blast = recent.getOrDefault(victim.getUniqueId(), Collections.emptyMap()).get(explosive);
        return blast == null || isOld(blast) ? null : blast;
    }

    /** In the last few ticks. */
    protected final Collection<Blast> allOn(LivingEntity victim) {
        return recent.getOrDefault(victim.getUniqueId(), Collections.emptyMap()).values();
    }

    protected final void forget(Attack attack) {
        recentOn(attack.victim).remove(attack.source);
    }

    protected final boolean isPending(Blast blast) {
        return blast.push != null && blast.push == pushes.of(blast.attack.victim);
    }

    /** A push that is not in place yet would be lost under this one. */
    protected final void followUnsentPush(Blast blast) {
        Push earlier = pushes.unsentOn(blast.attack.victim);
        if (earlier != null && earlier != blast.push && !blast.isPushedByPlugin) {
            blast.follow(earlier);
            // Fixed pushes do not add up, so one that may give only the game's push joins the earlier one.
            if (blast.push == null && blast.isUnasked() && earlier.attack.kind.isExplosion()
                    && !blast.attack.choice.profile.onlyScales(blast.attack.kind, blast.attack.isSelf)) {
                blast.push = earlier;
            }
        }
    }

    /** Reads where it explodes, and how exposed the victim is. False if the server does not tell enough. */
    protected final boolean locate(Blast blast) {
        Entity explosive = blast.attack.source;
        if (centreOf(blast) != null && blast.power == 0 && explosive != null) {
            boolean hasYield = explosive instanceof TNTPrimed || blast.attack.kind == AttackKind.FIREBALL;
            blast.power = powers.getOrDefault(explosive.getEntityId(),
                    hasYield ? ((Explosive) explosive).getYield() : 0);
        }
        if (blast.place == null && blast.centre != null) {
            blast.place = blast.attack.victim.getLocation();
            // Rays to a victim who was teleported would load every chunk on their way.
            blast.exposure = !isInReach(blast) ? 0
                    : server.internals.worlds.exposureOf(blast.attack.victim, blast.centre);
        }
        return !Double.isNaN(blast.exposure);
    }

    /** For a blast that has been located. Blast Protection does not enter into it, on any server. */
    protected final HitData dataOf(Blast blast) {
        Location centre = blast.centre;
        // So that a fixed push is the same on every version.
        double y = blast.attack.source instanceof TNTPrimed && !blast.onlyScales()
                ? centre.getY() - heightOfTntsCentre() + TNT_HEIGHT / 2 : centre.getY();
        HitData data = new HitData(blast.attack.kind);
        data.setAttacker(centre.getX(), y, centre.getZ(), 0);
        data.setExplosion(blast.power, blast.exposure, blast.attack.victim.getEyeHeight());
        return data;
    }

    /** {@code data} has the blast's centre and strength. */
    protected final Hit compute(Blast blast, HitData data) {
        LivingEntity victim = blast.attack.victim;
        boolean onlyScales = blast.onlyScales();
        data.setImpact(blast.isDirect && !onlyScales, blast.attack.isInWindow, blast.isPushedByPlugin,
                blast.isUnasked());
        return core.hits.computeBlast(blast.attack.now(), data,
                blast.place == null ? victim.getLocation() : blast.place,
                onlyScales ? victim.getVelocity() : blast.velocityBefore, onlyScales || blast.followsUnsentPush);
    }

    /** Makes the profile's velocity pending, unless it is already. False if the victim is to get none. */
    protected final boolean replace(Blast blast, HitData data) {
        if (isPending(blast)) {
            return true;
        }
        boolean isUnasked = blast.isUnasked();
        Hit hit = compute(blast, data);
        // With damage, the server sends a velocity anyway.
        if (hit.hasResult && !hit.data.hasPush() && !blast.isAllowed) {
            if (blast.isPushedByPlugin) {
                blast.isPushedByPlugin = false;
                restore(blast);
                core.log.left(core.log.begin(hit.attack, hit), hit.attack, Outcome.SHELTERED, null);
            }
            return false;
        }
        blast.push = pushes.start(hit, null, false);
        blast.isOver = blast.push == null;
        if (!blast.isOver && blast.droppedAs != null) {
            pushes.drop(blast.push, blast.droppedAs);
        } else if (!blast.isOver && isUnasked && blast.push.isUnchanged()) {
            blast.push.change(blast.push.velocity, Outcome.UNASKED, null);
        }
        return !blast.isOver;
    }

    /** Until its task. Any push from now on is a later one, and wins. */
    protected void hold(Blast blast) {
        pushes.hold(blast.push, Stage.HELD);
        bookTask.accept(blast.push.attack);
    }

    /** For a push that was computed before something new was known of its blast. */
    private void withdraw(Blast blast) {
        if (isPending(blast)) {
            pushes.forget(blast.push);
            blast.push = null;
        }
    }

    /** Takes back whatever was done to the victim's velocity for this blast. */
    private void restore(Blast blast) {
        blast.attack.victim.setVelocity(blast.velocityBefore);
        server.internals.velocityFlag.set(blast.attack.victim, blast.followsUnsentPush);
    }

    private Runnable beforePrime(ExplosionPrimeEvent event) {
        Entity explosive = event.getEntity();
        // SportPaper fires it when TNT is lit.
        if (explosive instanceof TNTPrimed && server.isThreadOf(explosive)
                && ((TNTPrimed) explosive).getFuseTicks() > 0) {
            return null;
        }
        Runnable checkPushes = watchPlayersNear(explosive, false, blast -> {
            if (!event.isCancelled() && event.getRadius() > 0) {
                afterPrime(blast, event.getRadius());
            }
        });
        return checkPushes == null ? null : () -> {
            rememberPower(explosive, event.getRadius());
            checkPushes.run();
        };
    }

    private void afterPrime(Blast blast, float power) {
        if (blast.power != power) {
            blast.power = power;
            withdraw(blast);
        }
        replacePluginsPush(blast);
        if (!blast.isOver && centreOf(blast) != null && isInReach(blast)) {
            blast.isPrimed = true;
            afterPrime(blast);
        }
    }

    /** With room for forks that measure to the eyes. */
    private static boolean isInReach(Blast blast) {
        Location at = blast.attack.victim.getLocation();
        return at.getWorld() == blast.centre.getWorld()
                && at.distance(blast.centre) <= (blast.power > 0 ? 2 * blast.power + 2 : PLUGINS_REACH);
    }

    private void rememberPower(Entity explosive, float power) {
        synchronized (powers) {
            powers.put(explosive.getEntityId(), power);
            if (powers.size() > MAX_POWERS) {
                powers.remove(powers.keySet().iterator().next());
            }
        }
    }

    /** Null if no profile in use covers explosions. */
    private Runnable watchPlayersNear(Entity explosive, boolean isImpact, Consumer<Blast> then) {
        if (explosive == null || !core.features.has(Feature.COVERS_BLASTS) || !server.isThreadOf(explosive)) {
            return null;
        }
        Location at = explosive.getLocation();
        List<Runnable> checks = new ArrayList<>();
        for (PlayerState state : core.players.all()) {
            if (server.scheduler.isNear(state.player) && canBePushed(state.player, at)) {
                Blast known = find(state.player, explosive);
                Blast blast = known != null ? known
                        : on(core.hits.capturePush(state.player, HitKinds.ofExplosive(explosive), explosive));
                Runnable checkPush = watch(blast, isImpact);
                checks.add(() -> {
                    checkPush.run();
                    if (!blast.isOver) {
                        then.accept(blast);
                    }
                });
            }
        }
        return () -> checks.forEach(Runnable::run);
    }

    private static boolean canBePushed(Player player, Location explosive) {
        if (player.getWorld() != explosive.getWorld() || player.getLocation().distance(explosive) > PLUGINS_REACH) {
            return false;
        }
        GameMode mode = player.getGameMode();
        return (mode == GameMode.SURVIVAL || mode == GameMode.ADVENTURE) && !player.isDead();
    }

    /** The velocity flag cannot show a plugin's push here, since a plugin's damage sets it too. */
    private Runnable watch(Blast blast, boolean isImpact) {
        LivingEntity victim = blast.attack.victim;
        // Its push has left, or a later one has won.
        blast.isOver |= blast.push != null && !isPending(blast);
        Vector before = victim.getVelocity();
        return () -> {
            Vector after = victim.getVelocity();
            // On newer servers a teleport stops the player.
            boolean isPushed = !blast.isOver && !Vectors.areSame(after, before)
                    && (blast.droppedAs == null || after.length() > 0);
            if (isPushed && after.length() == 0 && !isImpact) {
                // That is how a plugin says "no knockback". At an impact, it is a bedwars plugin's push, set to 0.
                withdraw(blast);
                blast.isOver = true;
                core.log.stopped(blast.attack, Outcome.KNOCKBACK_CANCELLED, null);
            } else if (isPushed && !blast.isPushedByPlugin) {
                withdraw(blast);
                blast.isPushedByPlugin = true;
            }
            replacePluginsPush(blast);
        };
    }

    private void replacePluginsPush(Blast blast) {
        if (blast.isOver || !blast.isPushedByPlugin || !locate(blast) || !replace(blast, dataOf(blast))) {
            return;
        }
        // So that the same push for the next blast shows as a change.
        if (!Vectors.areSame(blast.attack.victim.getVelocity(), blast.velocityBefore)) {
            restore(blast);
        }
        hold(blast);
        if (!hasReplacedPlugin.getAndSet(true)) {
            doctor.inform("Another plugin pushes players for explosions. The profile "
                    + blast.attack.choice.profile.name + " has its own explosions, and they replace that push. To keep "
                    + "the plugin's push, set 'explosions: server' in the profile.");
        }
    }

    /** Null if it is not known. An event may name who lit the explosive. */
    protected final Location centreOf(Blast blast) {
        Entity explosive = blast.attack.source;
        if (blast.centre == null && explosive != null && !(explosive instanceof Player)
                && server.scheduler.isNear(explosive)) {
            Location at = explosive.getLocation();
            blast.centre = new Location(at.getWorld(), at.getX(),
                    at.getY() + (explosive instanceof TNTPrimed ? heightOfTntsCentre() : 0), at.getZ(), 0, 0);
        }
        return blast.centre;
    }

    private double heightOfTntsCentre() {
        return TNT_HEIGHT / (server.version.hasModernCombat ? 16 : 2);
    }

    private static boolean isOld(Blast blast) {
        int age = blast.attack.age();
        return age < 0 || age > (blast.attack.source == null ? 0 : MAX_AGE);
    }

    private Map<Entity, Blast> recentOn(LivingEntity victim) {
        Map<Entity, Blast> known = recent.get(victim.getUniqueId());
        if (known == null) {
            known = new HashMap<>();
            recent.put(victim.getUniqueId(), known);
            forgetLater(victim, known);
        }
        return known;
    }

    private void forgetLater(LivingEntity victim, Map<Entity, Blast> known) {
        server.scheduler.later(victim, MAX_AGE + 2, () -> {
            known.values().removeIf(blast -> !victim.isValid() || isOld(blast));
            if (known.isEmpty()) {
                recent.remove(victim.getUniqueId());
            } else {
                forgetLater(victim, known);
            }
        }, () -> recent.remove(victim.getUniqueId()));
    }
}
