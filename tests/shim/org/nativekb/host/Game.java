package org.nativekb.host;

import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import net.minecraft.server.v1_8_R3.Packet;
import net.minecraft.server.v1_8_R3.PacketPlayOutEntityVelocity;
import net.minecraft.server.v1_8_R3.PacketPlayOutExplosion;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;

/** The order in which a 1.8.8 server does a hit. Its arithmetic is exact only for hits along an axis. */
public class Game {
    /** How a click's push reaches the victim. */
    public enum ClickSending {
        /** Inside the attack, with a velocity event that holds the velocity before the hit. */
        AT_ONCE,
        /** As WindSpigot and NachoSpigot do: the event holds the velocity after it. */
        AT_ONCE_WITH_RESULT,
        WITHOUT_EVENT,
        /** As the Kohi patch does: the event's vector always goes to the player's setter, and a packet follows. */
        THROUGH_SETTER,
        /** As on 1.7. */
        BY_TRACKER
    }

    public enum Push {
        FIRST_STAGE, SECOND_STAGE, PUNCH, EXPLOSION
    }

    /** Vanilla's 0.4, unless the test is playing a fork. */
    public double push = 0.4f;
    public ClickSending clickSending = ClickSending.AT_ONCE;
    public boolean tracksOnOtherThread;

    /** A fork leaves an attacker sprinting, and gives the bonus once by a flag of its own. */
    public boolean endsSprint = true;

    /** Before 1.8.8, a changed velocity event makes the server send the vector that the event began with. */
    public boolean misreadsVelocityEvent;

    /** From 1.9 to 1.13. */
    public boolean runsTasksBeforePackets;

    protected final Events events;

    /** As for an explosive that nobody lit, its damage has no push of its own. */
    private boolean isInBlast;

    /** The server runs these after the tasks, and before the entities. */
    protected Queue<Runnable> processQueue;

    public Game(Events events) {
        this.events = events;
    }

    public void attack(Bot attacker, Mob victim) {
        double charge = takeCharge(attacker);
        int level = attacker.knockbackLevel + (attacker.sprinting && !attacker.hasSpentSprint && charge > 0.9 ? 1 : 0);
        Vector before = victim.velocity;
        if (!damage(victim, attacker, DamageCause.ENTITY_ATTACK,
                attacker.attackDamage * (0.2 + charge * charge * 0.8))) {
            return;
        }
        if (level > 0) {
            double yaw = Math.toRadians(attacker.yaw);
            push(victim, attacker, Push.SECOND_STAGE,
                    new Vector(-Math.sin(yaw) * level / 2, 0.1, Math.cos(yaw) * level / 2).add(victim.velocity));
            attacker.sprinting &= !endsSprint;
            attacker.hasSpentSprint = !endsSprint;
        }
        if (victim instanceof Bot player && victim.getHandle().velocityChanged && sendClick(player, before)) {
            victim.velocity = before;
        }
    }

    /** Before 1.9 a swing changes nothing that a hit depends on. */
    public void swing(Bot player) {
    }

    public final void land(Shot shot, Mob victim) {
        if (victim instanceof Bot player) {
            show(shot, player);
        }
        impact(shot, victim);
    }

    /** A thrown item's own event comes after its push, and an arrow's or a hook's before. */
    protected void impact(Shot shot, Mob victim) {
        boolean isThrown = shot.type == EntityType.SNOWBALL || shot.type == EntityType.EGG
                || shot.type == EntityType.ENDER_PEARL;
        if (!isThrown) {
            events.fire(new ProjectileHitEvent(shot, victim));
        }
        strike(shot, victim);
        if (isThrown) {
            events.fire(new ProjectileHitEvent(shot, victim));
        }
    }

    /** The order is that of Explosion and EntityFireball in Spigot 1.8.8 (Attano/Spigot-1.8 9db48bc). */
    public void explode(Mob explosive, float power, Mob victim) {
        burst(explosive, power, victim);
        if (explosive instanceof Shot shot) {
            events.fire(new ProjectileHitEvent(shot, null));
        }
    }

    protected void burst(Mob explosive, float power, Mob victim) {
        if (!events.fire(new ExplosionPrimeEvent(explosive, power)).isCancelled()) {
            Vector added = hurtByBlast(explosive, power, victim);
            events.fire(new EntityExplodeEvent(explosive));
            sendBlast(explosive, power, victim, added);
        }
    }

    /** With no event but the damage's. */
    public void blast(Mob explosive, float power, Mob victim) {
        sendBlast(explosive, power, victim, hurtByBlast(explosive, power, victim));
    }

    protected final void sendBlast(Mob explosive, float power, Mob victim, Vector added) {
        if (victim instanceof Bot player) {
            player.sendToClient(explosionPacket(explosive.getLocation(), power, added));
        }
    }

    /** Returns the push, or null for none. It comes inside the window too. */
    protected final Vector hurtByBlast(Mob explosive, float power, Mob victim) {
        double strength = (1 - victim.getLocation().distance(explosive.getLocation()) / (2 * power))
                * victim.getWorld().exposure;
        boolean hasEvent = !isInWindow(victim) || victim.lastDamage < power;
        isInBlast = true;
        boolean isPushed = strength >= 0
                && (damage(victim, explosive, DamageCause.ENTITY_EXPLOSION, power) || !hasEvent);
        isInBlast = false;
        if (!isPushed) {
            return null;
        }
        Vector line = new Vector(victim.x - explosive.x, victim.y + victim.getEyeHeight() - explosive.y,
                victim.z - explosive.z);
        double scale = strength / line.length();
        Vector before = victim.getVelocity();
        push(victim, explosive, Push.EXPLOSION,
                new Vector(line.getX() * scale, line.getY() * scale, line.getZ() * scale).add(before));
        return victim.getVelocity().subtract(before);
    }

    /** The source may be null. */
    public boolean damage(Mob victim, Mob source, DamageCause cause, double amount) {
        if (victim.isDead() || victim.getHandle().isImmune()) {
            return false;
        }
        boolean inWindow = isInWindow(victim);
        boolean isTooWeak = inWindow && amount <= victim.lastDamage;
        EntityDamageEvent event = source == null ? new EntityDamageEvent(victim, cause)
                : new EntityDamageByEntityEvent(victim, cause, source);
        double shielded = inWindow ? victim.lastDamage : 0;
        event.setDamage(reportsWholeDamage() ? amount : amount - shielded);
        if (isTooWeak && !firesForEveryAttempt() || !fire(victim, event) || isIgnored(victim, event)
                || isTooWeak && event.getDamage() <= shielded) {
            return false;
        }
        if (victim instanceof Bot player) {
            double taken = event.getDamage() - (reportsWholeDamage() ? shielded : 0);
            player.damageTaken += taken;
            player.health -= taken;
        }
        victim.lastDamage = reportsWholeDamage() ? event.getDamage() : amount;
        if (!inWindow) {
            victim.getHandle().setHitTimer(victim.maximumNoDamageTicks);
            victim.getHandle().velocityChanged = !resists(victim);
            if (source != null && !isInBlast && !resists(victim)) {
                push(victim, source, Push.FIRST_STAGE,
                        awayFrom(source instanceof Shot ? ((Shot) source).shooter : source, victim));
            }
            playHurtSound(victim);
        }
        if (victim instanceof Bot player && (player.diesOfNextHit || player.isDead())) {
            events.fire(new PlayerDeathEvent(player));
        }
        return true;
    }

    /** False if it was cancelled. */
    public boolean fire(Mob victim, EntityDamageEvent event) {
        victim.lastDamageCause = events.fire(event).isCancelled() ? victim.lastDamageCause : event;
        return !event.isCancelled();
    }

    public void playHurtSound(Mob victim) {
        victim.getHandle().makeSound();
    }

    /** Fires the event with this vector, and sends the packet unless it is cancelled. */
    public boolean sendVelocity(Bot player, Vector inEvent) {
        PlayerVelocityEvent event = events.fire(new PlayerVelocityEvent(player, inEvent.clone()));
        if (event.isCancelled()) {
            return false;
        }
        Vector after = event.getVelocity();
        if (Math.abs(after.getX() - inEvent.getX()) >= 1e-6 || Math.abs(after.getY() - inEvent.getY()) >= 1e-6
                || Math.abs(after.getZ() - inEvent.getZ()) >= 1e-6) {
            player.setVelocity(misreadsVelocityEvent ? inEvent : after);
        }
        return sendPacket(player);
    }

    /** With no event. */
    public final boolean sendPacket(Bot player) {
        player.sendToClient(velocityPacket(player));
        player.getHandle().velocityChanged = false;
        return true;
    }

    /** Throws where the server would refuse this thread an entity's handle. */
    protected void checkAccess() {
    }

    protected void tickWorld(Collection<Bot> players, Runnable entities) {
        entities.run();
        track(players);
    }

    protected final void track(Collection<Bot> players) {
        Runnable tracker = () -> players.stream().filter(player -> player.getHandle().velocityChanged)
                .forEach(player -> {
                    if (sendVelocity(player, player.velocity)) {
                        players.stream().filter(other -> other != player)
                                .forEach(other -> other.sendToClient(velocityPacket(player)));
                    }
                    player.getHandle().velocityChanged = false;
                });
        if (tracksOnOtherThread) {
            CompletableFuture.runAsync(tracker).join();
        } else {
            tracker.run();
        }
    }

    protected final void strike(Shot shot, Mob victim) {
        boolean hurts = shot.type == EntityType.ARROW || shot.type == EntityType.TRIDENT;
        if (!damage(victim, shot, DamageCause.PROJECTILE, hurts ? 1 : 0)) {
            return;
        }
        if (shot.punch > 0) {
            push(victim, shot, Push.PUNCH, new Vector(0, 0.1, shot.punch * 0.6f).add(victim.velocity));
        }
        shot.getHandle().makeSound();
    }

    /** The strength of a click that is starting, from 0 to 1. */
    protected double takeCharge(Bot attacker) {
        return 1;
    }

    protected Packet velocityPacket(Mob entity) {
        return new PacketPlayOutEntityVelocity(entity.getEntityId(), entity.velocity);
    }

    /** The push is null for a player whom the blast did not reach. */
    protected Packet explosionPacket(Location centre, float power, Vector added) {
        Vector push = added == null ? new Vector(0, 0, 0) : added;
        return new PacketPlayOutExplosion(centre.getX(), centre.getY(), centre.getZ(), power, List.of(),
                new Land.Vec3D(push.getX(), push.getY(), push.getZ()));
    }

    /** A player is told the velocity of a projectile that comes into view. */
    protected void show(Shot shot, Bot viewer) {
        viewer.sendToClient(velocityPacket(shot));
    }

    /** Gives the victim the velocity that the server's formula has come to. */
    protected void push(Mob victim, Mob source, Push kind, Vector result) {
        victim.velocity = result;
    }

    protected boolean resists(Mob victim) {
        return victim.resistance >= 1;
    }

    /** Whether a hit that the no-damage window stops has a damage event all the same. */
    protected boolean firesForEveryAttempt() {
        return false;
    }

    /**
     * Inside the window, LivingEntity.hurtServer of Paper 6cfa2f7 gives the event the whole damage, and keeps what
     * plugins leave of it as the last. EntityLiving.damageEntity of NachoSpigot 5655b72 gives the part above the last.
     */
    protected boolean reportsWholeDamage() {
        return false;
    }

    /** Whether the server does nothing about damage that no plugin cancelled. */
    protected boolean isIgnored(Mob victim, EntityDamageEvent event) {
        return false;
    }

    protected final Vector awayFrom(Mob source, Mob victim) {
        double distance = (float) Math.hypot(victim.x - source.x, victim.z - source.z);
        Vector old = victim.velocity;
        return new Vector(old.getX() / 2 + (victim.x - source.x) / distance * push,
                Math.min(old.getY() / 2 + push, push), old.getZ() / 2 + (victim.z - source.z) / distance * push);
    }

    private boolean sendClick(Bot victim, Vector before) {
        return switch (clickSending) {
            case AT_ONCE -> sendVelocity(victim, before);
            case AT_ONCE_WITH_RESULT -> sendVelocity(victim, victim.velocity);
            case WITHOUT_EVENT -> sendPacket(victim);
            case THROUGH_SETTER -> sendThroughSetter(victim);
            case BY_TRACKER -> false;
        };
    }

    private static boolean isInWindow(Mob victim) {
        return victim.getHandle().hitTimer() > victim.maximumNoDamageTicks / 2f;
    }

    private boolean sendThroughSetter(Bot victim) {
        PlayerVelocityEvent event = events.fire(new PlayerVelocityEvent(victim, victim.getVelocity()));
        if (!event.isCancelled()) {
            victim.setVelocity(event.getVelocity());
            sendPacket(victim);
        }
        victim.getHandle().velocityChanged = false;
        return true;
    }
}
