package org.bukkit.plugin;

import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;

public abstract class RegisteredListener {
    public abstract Listener getListener();

    public abstract EventPriority getPriority();
}
