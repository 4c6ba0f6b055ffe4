package org.nativekb.combat;

import org.bukkit.Location;
import org.bukkit.util.Vector;

/** One explosion on its way to one victim. A server may tell of it in several events, over a few ticks. */
public final class Blast {
    /** For an explosion that no entity made. */
    public static final int NO_SOURCE = -1;

    /** WindSpigot applies a blast a tick or more late. */
    private static final int MAX_AGE = 5;

    /** As the victim was before any part of it. */
    public final boolean wasInWindow;
    public final Vector velocityBefore;

    /** Whether the fireball or wind charge struck them. */
    public boolean isDirect;
    public boolean hasDamageEvent;
    public boolean isDamageCancelled;

    /** Another plugin has pushed them for it, so its push stays. The name may be null. */
    public boolean isPushedByPlugin;
    public String pushingPlugin;

    /** Whether it has had its one push, or was left to the server. */
    public boolean isDone;

    /** Only on servers that do not give the game's push: where the victim was when it exploded. */
    public Location place;
    public double exposure;
    public int foreignPushes;

    final int sourceId;
    private final Victim victim;
    private final int tick;

    Blast(Victim victim, int sourceId) {
        this.victim = victim;
        this.sourceId = sourceId;
        tick = victim.entity.getTicksLived();
        wasInWindow = CombatServices.windowRemaining(victim.entity) > 0;
        // A push that is not in place yet would be lost under this one.
        PendingHit earlier = victim.pending;
        boolean isUnsent = earlier != null && earlier.isOurs() && !earlier.isStale();
        velocityBefore = isUnsent ? earlier.velocity() : victim.entity.getVelocity();
    }

    boolean isOver() {
        int age = victim.entity.getTicksLived() - tick;
        return age < 0 || age > (sourceId == NO_SOURCE ? 0 : MAX_AGE);
    }
}
