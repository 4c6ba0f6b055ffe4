package org.nativekb.host;

import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;

/** The order in which a 1.8.8 server does a hit. Its arithmetic is exact only for hits along an axis. */
public final class Game {
    /** Vanilla's 0.4, unless the test is playing a fork. */
    public double push = 0.4f;

    private final Events events;

    Game(Events events) {
        this.events = events;
    }

    void attack(Bot attacker, Mob victim) {
        int level = attacker.knockbackLevel + (attacker.sprinting ? 1 : 0);
        Vector before = victim.velocity;
        if (!damage(victim, attacker, DamageCause.ENTITY_ATTACK, attacker.attackDamage)) {
            return;
        }
        if (level > 0) {
            double yaw = Math.toRadians(attacker.yaw);
            victim.velocity = new Vector(victim.velocity.getX() - Math.sin(yaw) * level / 2,
                    victim.velocity.getY() + 0.1, victim.velocity.getZ() + Math.cos(yaw) * level / 2);
            attacker.sprinting = false;
        }
        if (victim instanceof Bot && victim.getHandle().velocityChanged && sendVelocity((Bot) victim, before)) {
            victim.velocity = before;
        }
    }

    public void land(Shot shot, Mob victim) {
        if (damage(victim, shot, DamageCause.PROJECTILE, 1) && shot.punch > 0) {
            Vector pushed = victim.velocity;
            victim.velocity = new Vector(pushed.getX(), pushed.getY() + 0.1, pushed.getZ() + shot.punch * 0.6f);
        }
    }

    /** The source may be null. */
    public boolean damage(Mob victim, Mob source, DamageCause cause, double amount) {
        boolean inWindow = victim.noDamageTicks > victim.maximumNoDamageTicks / 2f;
        EntityDamageEvent event = source == null ? new EntityDamageEvent(victim, cause)
                : new EntityDamageByEntityEvent(victim, cause, source);
        if (inWindow && amount <= victim.lastDamage || !fire(victim, event)) {
            return false;
        }
        if (victim instanceof Bot) {
            ((Bot) victim).damageTaken += inWindow ? amount - victim.lastDamage : amount;
        }
        victim.lastDamage = amount;
        if (!inWindow) {
            victim.noDamageTicks = victim.maximumNoDamageTicks;
            victim.getHandle().velocityChanged = victim.resistance < 1;
            if (source != null && victim.resistance < 1) {
                pushAway(victim, source instanceof Shot ? ((Shot) source).shooter : source);
            }
            playHurtSound(victim);
        }
        return true;
    }

    /** False if it was cancelled. */
    public boolean fire(Mob victim, EntityDamageEvent event) {
        victim.lastDamageCause = events.fire(event).isCancelled() ? victim.lastDamageCause : event;
        return !event.isCancelled();
    }

    public void playHurtSound(Mob victim) {
        victim.getWorld().listeners.forEach(listener -> listener.a("hurt"));
    }

    private void pushAway(Mob victim, Mob source) {
        double distance = (float) Math.hypot(victim.x - source.x, victim.z - source.z);
        Vector old = victim.velocity;
        victim.velocity = new Vector(old.getX() / 2 + (victim.x - source.x) / distance * push,
                Math.min(old.getY() / 2 + push, push), old.getZ() / 2 + (victim.z - source.z) / distance * push);
    }

    void track(Bot player) {
        if (player.getHandle().velocityChanged) {
            sendVelocity(player, player.velocity);
            player.getHandle().velocityChanged = false;
        }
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
            player.setVelocity(after);
        }
        player.receiveVelocity(player.velocity);
        player.getHandle().velocityChanged = false;
        return true;
    }
}
