package org.nativekb.host;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.RegisteredListener;

/** Bukkit's event dispatch, except that a listener's exception fails the test. */
public final class Events implements PluginManager {
    private static final class Handler extends RegisteredListener {
        HandlerList list;
        Plugin plugin;
        Listener listener;
        EventPriority priority;
        Consumer<Event> action;

        @Override
        public Listener getListener() {
            return listener;
        }

        @Override
        public EventPriority getPriority() {
            return priority;
        }
    }

    private final List<Handler> handlers = new ArrayList<>();

    @Override
    public void registerEvents(Listener listener, Plugin plugin) {
        for (Method method : listener.getClass().getMethods()) {
            EventHandler marked = method.getAnnotation(EventHandler.class);
            if (marked != null) {
                add(plugin, listener, method.getParameterTypes()[0], marked.priority(), event -> {
                    if (!(marked.ignoreCancelled() && event instanceof Cancellable
                            && ((Cancellable) event).isCancelled())) {
                        invoke(method, listener, event);
                    }
                });
            }
        }
    }

    /** Another plugin's listener. */
    public <T extends Event> void on(Class<T> type, EventPriority priority, Consumer<T> action) {
        add(null, new Listener() { }, type, priority, event -> action.accept(type.cast(event)));
    }

    public <T extends Event> T fire(T event) {
        for (RegisteredListener handler : event.getHandlers().getRegisteredListeners()) {
            ((Handler) handler).action.accept(event);
        }
        return event;
    }

    void unregister(Plugin plugin) {
        handlers.stream().filter(handler -> handler.plugin == plugin).forEach(each -> each.list.unregister(each));
    }

    private void add(Plugin plugin, Listener listener, Class<?> type, EventPriority priority, Consumer<Event> action) {
        Handler handler = new Handler();
        try {
            handler.list = (HandlerList) type.getMethod("getHandlerList").invoke(null);
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
        handler.plugin = plugin;
        handler.listener = listener;
        handler.priority = priority;
        handler.action = event -> {
            if (type.isInstance(event)) {
                action.accept(event);
            }
        };
        handler.list.register(handler);
        handlers.add(handler);
    }

    private static void invoke(Method method, Listener listener, Event event) {
        try {
            method.invoke(listener, event);
        } catch (IllegalAccessException | InvocationTargetException failure) {
            throw new AssertionError(failure);
        }
    }
}
