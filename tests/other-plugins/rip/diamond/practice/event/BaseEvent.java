package rip.diamond.practice.event;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

/** All of Eden's events share one list of listeners. */
public class BaseEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
