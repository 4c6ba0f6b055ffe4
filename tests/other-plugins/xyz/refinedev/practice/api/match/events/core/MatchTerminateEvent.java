package xyz.refinedev.practice.api.match.events.core;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

public final class MatchTerminateEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Object match;

    public MatchTerminateEvent(Object match) {
        this.match = match;
    }

    public Object getMatch() {
        return match;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
