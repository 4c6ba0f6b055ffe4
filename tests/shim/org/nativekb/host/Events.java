package org.nativekb.host;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.event.Event;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.server.PluginDisableEvent;
import org.bukkit.event.server.PluginEnableEvent;
import org.bukkit.permissions.Permission;
import org.bukkit.permissions.PermissionDefault;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginDescriptionFile;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.RegisteredListener;
import org.bukkit.plugin.java.JavaPlugin;

/** Bukkit's event dispatch, except that a listener's exception fails the test. */
public final class Events implements PluginManager {
    /** The permissions that plugins have registered with the default "op". */
    public final Set<String> forOperators = new HashSet<>();

    private final Map<String, JavaPlugin> others = new HashMap<>();

    @Override
    public void registerEvents(Listener listener, Plugin plugin) {
        for (Method method : listener.getClass().getMethods()) {
            EventHandler marked = method.getAnnotation(EventHandler.class);
            if (marked != null) {
                add(plugin, method.getParameterTypes()[0], marked.priority(), marked.ignoreCancelled(),
                        event -> invoke(method, listener, event));
            }
        }
    }

    /** A listener of the plugin named OtherPlugin. */
    public <T extends Event> void on(Class<T> type, EventPriority priority, Consumer<T> action) {
        on("OtherPlugin", type, priority, action);
    }

    public <T extends Event> void on(String plugin, Class<T> type, EventPriority priority, Consumer<T> action) {
        add(others.computeIfAbsent(plugin, Events::newPlugin), type, priority, false,
                event -> action.accept(type.cast(event)));
    }

    @Override
    public boolean isPluginEnabled(String name) {
        return others.containsKey(name);
    }

    @Override
    public Plugin getPlugin(String name) {
        return others.get(name);
    }

    public void enablePlugin(String name, String version) {
        JavaPlugin plugin = newPlugin(name);
        plugin.attach(null, new PluginDescriptionFile(name, version), null, null);
        others.put(name, plugin);
        fire(new PluginEnableEvent(plugin));
    }

    public void disablePlugin(String name) {
        fire(new PluginDisableEvent(others.get(name)));
        others.remove(name);
    }

    @Override
    public Permission getPermission(String name) {
        return forOperators.contains(name) ? new Permission(name, PermissionDefault.OP) : null;
    }

    @Override
    public void callEvent(Event event) {
        for (RegisteredListener handler : event.getHandlers().getRegisteredListeners()) {
            handler.callEvent(event);
        }
    }

    public <T extends Event> T fire(T event) {
        callEvent(event);
        return event;
    }

    void unregister(Predicate<Plugin> whose) {
        for (HandlerList list : HandlerList.getHandlerLists()) {
            for (RegisteredListener handler : list.getRegisteredListeners()) {
                if (whose.test(handler.getPlugin())) {
                    list.unregister(handler);
                }
            }
        }
    }

    private void add(Plugin plugin, Class<?> type, EventPriority priority, boolean ignoresCancelled,
            Consumer<Event> action) {
        try {
            HandlerList list = (HandlerList) type.getMethod("getHandlerList").invoke(null);
            list.register(new RegisteredListener(new Listener() { }, (listener, event) -> {
                if (type.isInstance(event)) {
                    action.accept(event);
                }
            }, priority, plugin, ignoresCancelled));
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }

    private static void invoke(Method method, Listener listener, Event event) {
        try {
            method.invoke(listener, event);
        } catch (IllegalAccessException | InvocationTargetException failure) {
            throw new AssertionError(failure);
        }
    }

    private static JavaPlugin newPlugin(String name) {
        JavaPlugin plugin = new JavaPlugin() {
            @Override
            public void onEnable() {
            }
        };
        plugin.attach(null, new PluginDescriptionFile(name, "1"), null, null);
        return plugin;
    }
}
