package org.nativekb.declarations;

import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.util.Vector;

/** No server's class: it holds the data of each knockback event, so that a test can change any of them. */
public abstract class PushEvent extends EntityEvent implements Cancellable {
    /** The result in Bukkit's event, and the change in the others. */
    public final Vector vector;

    private boolean cancelled;

    protected PushEvent(Entity victim, Vector vector) {
        super(victim);
        this.vector = vector.clone();
    }

    public void scale(double factor) {
        vector.copy(new Vector(vector.getX() * factor, vector.getY() * factor, vector.getZ() * factor));
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancelled) {
        this.cancelled = cancelled;
    }
}
