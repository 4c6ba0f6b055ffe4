package org.nativekb.api;

import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.util.Vector;

/**
 * Called when a profile has computed the knockback of a hit, before the victim gets it.
 *
 * <p>Use {@link #setVelocity} to change the knockback. If you cancel this event, the victim gets the server's own
 * knockback instead of the profile's. To give a player no knockback at all, cancel Bukkit's {@code
 * PlayerVelocityEvent}.
 *
 * <p>The event is called at most once per hit, and not for hits that the profile leaves to the server. It runs on the
 * victim's thread: the main thread, or on Folia the thread of the victim's region.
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
     * NativeKB creates this event. A plugin needs this constructor only in its own tests.
     *
     * @param victim the entity that is knocked back
     * @param source the entity that hit the victim, or null
     * @param profile the profile that computed the velocity
     * @param velocity the victim's new velocity, in blocks per tick; it is copied
     */
    public KnockbackEvent(LivingEntity victim, Entity source, AppliedProfile profile, Vector velocity) {
        this.victim = victim;
        this.source = source;
        this.profile = profile;
        this.velocity = velocity.clone();
    }

    /**
     * Gets the entity that is knocked back.
     *
     * @return a player or a mob
     */
    public LivingEntity getVictim() {
        return victim;
    }

    /**
     * Gets the entity that hit the victim. For a shot, this is the projectile and not its shooter.
     *
     * @return a player, a mob, a projectile or an explosive; null for an explosion that no entity caused
     */
    public Entity getSource() {
        return source;
    }

    /**
     * Gets the profile that computed the knockback.
     *
     * @return the victim's profile for this hit, and why it applies
     */
    public AppliedProfile getProfile() {
        return profile;
    }

    /**
     * Gets the velocity that the victim will have. It replaces the old velocity, and is not added to it.
     *
     * @return a copy, in blocks per tick; pass it to {@link #setVelocity} after you change it
     */
    public Vector getVelocity() {
        return velocity.clone();
    }

    /**
     * Sets the velocity that the victim will have.
     *
     * @param changed the new velocity, in blocks per tick. It is copied, and each axis is clamped to the range -3.9 to
     *     3.9, which is the limit of a Minecraft 1.8 packet.
     * @throws IllegalArgumentException if an axis is NaN or infinite
     */
    public void setVelocity(Vector changed) {
        velocity = new Vector(clampToPacket(changed.getX()), clampToPacket(changed.getY()),
                clampToPacket(changed.getZ()));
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
     * Gets the listeners of this event. Bukkit requires this method.
     *
     * @return the handler list
     */
    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    private static double clampToPacket(double axis) {
        if (!Double.isFinite(axis)) {
            throw new IllegalArgumentException("a velocity must be finite, not " + axis);
        }
        return Math.max(-PACKET_LIMIT, Math.min(PACKET_LIMIT, axis));
    }
}
