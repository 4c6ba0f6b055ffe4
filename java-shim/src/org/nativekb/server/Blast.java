package org.nativekb.server;

import org.bukkit.Location;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;

/** One explosion on its way to one victim. A server may tell of it in several events, over a few ticks. */
public final class Blast {
    /** For an explosion that no entity made. */
    static final int NO_SOURCE = -1;

    /** WindSpigot applies a blast a tick or more late. */
    static final int MAX_AGE = 5;

    /** Whether the fireball or wind charge struck the victim. */
    public boolean isDirect;
    public boolean hasDamageEvent;
    public boolean isDamageCancelled;

    /** Another plugin has pushed them for it, so its push stays. The name may be null. */
    public boolean isPushedByPlugin;
    public String pushingPlugin;

    /** Whether it has had its one push, or was left to the server. */
    public boolean isDone;

    /** Only on servers that do not give the game's push: where the victim was when it exploded, and how exposed. */
    public Location place;
    public double exposure;

    final int sourceId;
    /** As the victim was before any part of it. */
    final boolean wasInWindow;
    final Vector velocityBefore;

    private final int tick;

    Blast(int sourceId, int tick, boolean wasInWindow, Vector velocityBefore) {
        this.sourceId = sourceId;
        this.tick = tick;
        this.wasInWindow = wasInWindow;
        this.velocityBefore = velocityBefore;
    }

    /** A bedwars plugin gives its own push inside that event. */
    void noteDamage(EntityDamageEvent event, boolean hasPluginPushed) {
        hasDamageEvent = true;
        isDirect |= event.getCause() == EntityDamageEvent.DamageCause.PROJECTILE;
        isDamageCancelled = event.isCancelled();
        isPushedByPlugin |= hasPluginPushed;
    }

    boolean isOverAt(int now) {
        return now < tick || now - tick > (sourceId == NO_SOURCE ? 0 : MAX_AGE);
    }
}
