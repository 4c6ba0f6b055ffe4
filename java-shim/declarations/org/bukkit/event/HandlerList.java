package org.bukkit.event;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.bukkit.plugin.RegisteredListener;

public class HandlerList {
    private static final ArrayList<HandlerList> ALL = new ArrayList<>();

    private final List<RegisteredListener> registered = new ArrayList<>();
    private RegisteredListener[] baked = {};

    public HandlerList() {
        ALL.add(this);
    }

    public static ArrayList<HandlerList> getHandlerLists() {
        return new ArrayList<>(ALL);
    }

    public synchronized void register(RegisteredListener listener) {
        registered.add(listener);
        registered.sort(Comparator.comparing(RegisteredListener::getPriority));
        baked = registered.toArray(new RegisteredListener[0]);
    }

    public synchronized void unregister(RegisteredListener listener) {
        registered.remove(listener);
        baked = registered.toArray(new RegisteredListener[0]);
    }

    public synchronized RegisteredListener[] getRegisteredListeners() {
        return baked;
    }
}
