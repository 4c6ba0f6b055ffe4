package dev.nandi0813.practice.event;

import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

public final class ProfileStatusChangeEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();
    private final Object profile;

    public ProfileStatusChangeEvent(Object profile) {
        this.profile = profile;
    }

    public Object getProfile() {
        return profile;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }
}
