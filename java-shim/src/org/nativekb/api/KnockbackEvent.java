package org.nativekb.api;

import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.util.Vector;

/**
 * A profile is about to replace the server's knockback. Cancelling this vetoes the profile, and the victim gets the
 * server's own knockback; for none at all, cancel Bukkit's velocity event. It is called on the victim's thread.
 */
public final class KnockbackEvent extends Event implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();
    private static final double PACKET_LIMIT = 3.9;

    private final LivingEntity victim;
    private final Entity source;
    private final AppliedProfile profile;
    private Vector velocity;
    private boolean cancelled;

    /**
     * Made by NativeKB.
     *
     * @param victim who is pushed
     * @param source what hit them
     * @param profile what computed the velocity
     * @param velocity its result
     */
    public KnockbackEvent(LivingEntity victim, Entity source, AppliedProfile profile, Vector velocity) {
        this.victim = victim;
        this.source = source;
        this.profile = profile;
        this.velocity = velocity.clone();
    }

    /**
     * Names who is pushed.
     *
     * @return a player or a mob
     */
    public LivingEntity getVictim() {
        return victim;
    }

    /**
     * Names what hit them.
     *
     * @return a player, a mob, a projectile or an explosive; null for an explosion that no entity made
     */
    public Entity getSource() {
        return source;
    }

    /**
     * Names the victim's profile.
     *
     * @return the profile, and why it applies
     */
    public AppliedProfile getProfile() {
        return profile;
    }

    /**
     * Reads the result.
     *
     * @return a copy of the velocity, in blocks a tick
     */
    public Vector getVelocity() {
        return velocity.clone();
    }

    /**
     * Changes the result.
     *
     * @param changed blocks a tick; each axis is clamped to 3.9 either way, as a 1.8 packet is
     * @throws IllegalArgumentException if an axis is not finite
     */
    public void setVelocity(Vector changed) {
        velocity = new Vector(sendable(changed.getX()), sendable(changed.getY()), sendable(changed.getZ()));
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancelled) {
        this.cancelled = cancelled;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    /**
     * Bukkit's way to the listeners.
     *
     * @return this event's handlers
     */
    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    private static double sendable(double axis) {
        if (!Double.isFinite(axis)) {
            throw new IllegalArgumentException("a velocity must be finite, not " + axis);
        }
        return Math.max(-PACKET_LIMIT, Math.min(PACKET_LIMIT, axis));
    }
}
