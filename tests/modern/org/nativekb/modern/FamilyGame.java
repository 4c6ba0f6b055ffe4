package org.nativekb.modern;

import static org.nativekb.family.Feature.API_1_20_5;
import static org.nativekb.family.Feature.ATTACK_EVENT;
import static org.nativekb.family.Feature.FORK_SETTINGS;
import static org.nativekb.family.Feature.GAME_1_16;
import static org.nativekb.family.Feature.GAME_1_9;
import static org.nativekb.family.Feature.OLD_KNOCKBACK_EVENT;
import static org.nativekb.family.Feature.PAPER_1_21;

import io.papermc.paper.event.entity.EntityKnockbackEvent.Cause;
import io.papermc.paper.event.entity.EntityPushedByEntityAttackEvent;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import net.minecraft.server.v1_8_R3.Packet;
import org.bukkit.Location;
import org.bukkit.ServerTickManager;
import org.bukkit.damage.DamageType;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.EntityKnockbackByEntityEvent;
import org.bukkit.event.entity.EntityKnockbackEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.util.Vector;
import org.nativekb.declarations.PushEvent;
import org.nativekb.family.Family;
import org.nativekb.family.Feature;
import org.nativekb.host.Bot;
import org.nativekb.host.Events;
import org.nativekb.host.Game;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;
import org.nativekb.modern.game.ClientboundBundlePacket;
import org.nativekb.modern.game.Explode1204;
import org.nativekb.modern.game.Explode1214;
import org.nativekb.modern.game.Explode263;
import org.nativekb.modern.game.Motion263;
import org.nativekb.modern.game.Vec3;
import org.nativekb.server.Push;

/**
 * Where the running family's events and tick differ from 1.8.8's. The size of a push stays 1.8's, so a test that
 * depends on a newer server's own values replays a recording.
 */
public final class FamilyGame extends Game {
    public static final ServerTickManager TICKS = () -> 20;

    private static final double GROUND_DRAG = 0.6f * 0.91f;
    private static final double AIR_DRAG = 0.98f;
    private static final double WATER_DRAG = 0.8f;
    private static final double GRAVITY = 0.08;
    private static final double SLOWEST = 0.003;

    /** What damage events say of their source. */
    public DamageType damageType;

    /** WindSpigot's queue of late work. */
    public final Queue<Runnable> afterTracker = new ArrayDeque<>();

    public FamilyGame(Events events) {
        super(events);
        runsTasksBeforePackets = GAME_1_9.isPresent() && !GAME_1_16.isPresent();
        if (FORK_SETTINGS.isPresent()) {
            push = 0.35;
            clickSending = ClickSending.AT_ONCE_WITH_RESULT;
            endsSprint = false;
            tracksOnOtherThread = Family.current() == Family.WIND;
        }
    }

    @Override
    public void attack(Bot attacker, Mob victim) {
        if (!ATTACK_EVENT.isPresent() || !events.fire(new PrePlayerAttackEntityEvent(attacker, victim)).isCancelled()) {
            EntityDamageEvent last = victim.lastDamageCause;
            super.attack(attacker, victim);
            if (victim.lastDamageCause != last) {
                attacker.chargeEmptiedAt = attacker.ticksLived;
            }
        }
    }

    @Override
    public void swing(Bot player) {
        if (!events.fire(new PlayerAnimationEvent(player)).isCancelled()) {
            player.chargeEmptiedAt = player.ticksLived;
        }
    }

    /** The player clicks Respawn, and keeps their objects and their id. Folia fires no event. */
    public void respawn(Bot player) {
        player.sendAction(() -> {
            if (!Feature.REGIONS.isPresent()) {
                events.fire(new PlayerRespawnEvent(player, player.getLocation(), false));
            }
            player.health = 20;
            if (Family.current().isAtLeast("1.19.4")) {
                player.velocity = new Vector(0, 0, 0);
            }
        });
    }

    /** The shooter has run along with their arrow. From 1.14 it passes through them until it has been clear. */
    public void meetShooter(Arrow arrow) {
        if (GAME_1_16.isPresent() ? arrow.hasLeftShooter : arrow.ticksLived >= 5) {
            land(arrow, arrow.shooter);
        }
    }

    /** Newer servers empty the charge only after a damage event. */
    @Override
    protected double takeCharge(Bot attacker) {
        double charge = GAME_1_9.isPresent() ? attacker.getAttackCooldown() : 1;
        if (!GAME_1_16.isPresent()) {
            attacker.chargeEmptiedAt = attacker.ticksLived;
        }
        return charge;
    }

    @Override
    protected void impact(Shot shot, Mob victim) {
        if (!GAME_1_9.isPresent()) {
            super.impact(shot, victim);
            return;
        }
        events.fire(new ProjectileHitEvent(shot, victim));
        // From 1.9 a hook does no damage.
        if (!shot.type.name().startsWith("FISHING")) {
            strike(shot, victim);
        }
    }

    /** From 1.14 the impact comes first, as in LargeFireball of Paper 1.19.4. */
    @Override
    public void explode(Mob explosive, float power, Mob victim) {
        if (GAME_1_16.isPresent() && explosive instanceof Shot shot) {
            events.fire(new ProjectileHitEvent(shot, null));
            burst(explosive, power, victim);
        } else {
            super.explode(explosive, power, victim);
        }
    }

    /**
     * WindSpigot 55a609f hurts after the tick's tracker, and NachoSpigot 5655b72e before the next tick's entities.
     * Their packet has left by then, with no push.
     */
    @Override
    protected void burst(Mob explosive, float power, Mob victim) {
        if (!FORK_SETTINGS.isPresent()) {
            super.burst(explosive, power, victim);
        } else if (!events.fire(new ExplosionPrimeEvent(explosive, power)).isCancelled()) {
            Runnable hurt = () -> hurtByBlast(explosive, power, victim);
            (Family.current() == Family.WIND ? afterTracker : processQueue).add(hurt);
            events.fire(new EntityExplodeEvent(explosive));
            sendBlast(explosive, power, victim, null);
        }
    }

    /** Fires Bukkit's event and then Paper's, and adds what they leave of the change. The source may be null. */
    public void pushWithEvents(Mob victim, Mob source, Cause cause, Vector change) {
        Vector before = victim.getVelocity();
        PushEvent event = null;
        if (cause != Cause.PUSH) {
            Vector result = victim.getVelocity().add(change);
            EntityKnockbackEvent.KnockbackCause named = EntityKnockbackEvent.KnockbackCause.valueOf(cause.name());
            event = events.fire(source == null ? new EntityKnockbackEvent(victim, named, result)
                    : new EntityKnockbackByEntityEvent(victim, source, named, result));
        }
        Vector left = event == null ? change : event.vector.clone().subtract(before);
        boolean isCancelled = event != null && event.isCancelled();
        if (PAPER_1_21.isPresent()) {
            event = source == null ? new io.papermc.paper.event.entity.EntityKnockbackEvent(victim, cause, left)
                    : new EntityPushedByEntityAttackEvent(victim, source, cause, left);
            event.setCancelled(isCancelled);
            left = events.fire(event).vector;
            isCancelled = event.isCancelled();
        } else if (OLD_KNOCKBACK_EVENT.isPresent() && event != null && source != null && !isCancelled) {
            left = fireOldEvent(victim, source, left);
        }
        if (!isCancelled) {
            victim.velocity = before.add(left);
        }
    }

    /** The API's knockback call, which pushes against the given direction. */
    public void callKnockback(Mob victim, double x, double z) {
        Mob from = new Mob();
        from.x = victim.x + x;
        from.z = victim.z + z;
        pushWithEvents(victim, null, Cause.UNKNOWN, awayFrom(from, victim).subtract(victim.velocity));
        victim.getHandle().velocityChanged = true;
    }

    @Override
    protected void checkAccess() {
        if (RegionTasks.current.isInGlobalRegion()) {
            throw new AssertionError("an entity was used from Folia's global region");
        }
    }

    @Override
    protected void tickWorld(Collection<Bot> players, Runnable entities) {
        if (GAME_1_16.isPresent()) {
            track(players);
            entities.run();
            players.forEach(FamilyGame::step);
        } else {
            super.tickWorld(players, entities);
            while (!afterTracker.isEmpty()) {
                afterTracker.remove().run();
            }
        }
    }

    @Override
    protected void push(Mob victim, Mob source, Push kind, Vector result) {
        Vector change = result.clone().subtract(victim.velocity);
        if (API_1_20_5.isPresent()) {
            Cause cause = kind == Push.EXPLOSION ? Cause.EXPLOSION : Cause.ENTITY_ATTACK;
            pushWithEvents(victim, source, kind == Push.PUNCH ? Cause.PUSH : cause, change);
        } else if (OLD_KNOCKBACK_EVENT.isPresent()
                && (kind == Push.FIRST_STAGE || kind == Push.SECOND_STAGE && GAME_1_9.isPresent())) {
            victim.velocity = victim.getVelocity()
                    .add(fireOldEvent(victim, source instanceof Shot shot ? shot.shooter : source, change));
        } else {
            super.push(victim, source, kind, result);
        }
    }

    @Override
    protected Packet velocityPacket(Mob entity) {
        return Family.current().isAtLeast("26.3") ? new Motion263(entity.getEntityId(), Vec3.of(entity.velocity))
                : super.velocityPacket(entity);
    }

    @Override
    protected Packet explosionPacket(Location at, float power, Vector added) {
        Vec3 centre = new Vec3(at.getX(), at.getY(), at.getZ());
        Optional<Vec3> knockback = Optional.ofNullable(added).map(Vec3::of);
        if (Family.current().isAtLeast("26.3")) {
            return new Explode263(centre, power, 0, knockback, null, null, null, true);
        }
        if (Family.current().isAtLeast("1.21.2")) {
            return new Explode1214(centre, knockback, null, null);
        }
        return Family.current().isAtLeast("1.20.3")
                ? new Explode1204(centre.x, centre.y, centre.z, power, List.of(),
                        knockback.orElse(new Vec3(0, 0, 0)), null)
                : super.explosionPacket(at, power, added);
    }

    @Override
    protected void show(Shot shot, Bot viewer) {
        if (Family.current().isAtLeast("1.19.4")) {
            viewer.sendToClient(new ClientboundBundlePacket(List.of(velocityPacket(shot))));
        } else {
            super.show(shot, viewer);
        }
    }

    @Override
    protected boolean resists(Mob victim) {
        return !GAME_1_16.isPresent() && super.resists(victim);
    }

    @Override
    protected boolean firesForEveryAttempt() {
        return Family.current() == Family.SPIGOT_1_21;
    }

    @Override
    protected boolean reportsWholeDamage() {
        return Feature.GAME_1_21.isPresent();
    }

    @Override
    protected boolean isIgnored(Mob victim, EntityDamageEvent event) {
        return GAME_1_9.isPresent() && victim instanceof Bot && event.getDamage() == 0;
    }

    /** Returns what is left of the change. */
    private Vector fireOldEvent(Mob victim, Mob source, Vector change) {
        PushEvent event = events.fire(
                new com.destroystokyo.paper.event.entity.EntityKnockbackByEntityEvent(victim, source, change));
        return event.isCancelled() ? new Vector(0, 0, 0) : event.vector;
    }

    /** The server moves its copy of a player, who stays where their client says: on the ground. */
    private static void step(Bot player) {
        Vector old = player.velocity;
        double drag = player.isInWater ? WATER_DRAG : GROUND_DRAG;
        double rise = Math.max(0, old.getY());
        player.velocity = new Vector(slide(old.getX(), drag),
                player.isInWater ? rise * WATER_DRAG - GRAVITY / 16 : (rise - GRAVITY) * AIR_DRAG,
                slide(old.getZ(), drag));
    }

    private static double slide(double speed, double drag) {
        return Math.abs(speed) < SLOWEST ? 0 : speed * drag;
    }
}
