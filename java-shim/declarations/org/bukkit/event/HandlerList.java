package org.bukkit.event;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.bukkit.plugin.RegisteredListener;

public class HandlerList {
    private final List<RegisteredListener> registered = new ArrayList<>();

    public void register(RegisteredListener listener) {
        registered.add(listener);
        registered.sort(Comparator.comparing(RegisteredListener::getPriority));
    }

    public void unregister(RegisteredListener listener) {
        registered.remove(listener);
    }

    public RegisteredListener[] getRegisteredListeners() {
        return registered.toArray(new RegisteredListener[0]);
    }
}
