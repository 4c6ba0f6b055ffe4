package org.nativekb.integration;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.plugin.Plugin;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.server.Listeners;
import org.nativekb.server.Server;

/** A connection to one running plugin. A failure logs one warning, and affects nothing else. */
final class PluginConnection {
    interface Handler {
        void handle(Event event) throws ReflectiveOperationException;
    }

    final Server server;
    final Plugin otherPlugin;
    final Doctor doctor;
    final ReflectiveCalls calls = new ReflectiveCalls();

    private final String name;
    private final List<Runnable> onClose = new ArrayList<>();

    PluginConnection(String name, Server server, Plugin otherPlugin, Doctor doctor) {
        this.name = name;
        this.server = server;
        this.otherPlugin = otherPlugin;
        this.doctor = doctor;
    }

    Class<?> type(String className) throws ClassNotFoundException {
        return Class.forName(className, true, otherPlugin.getClass().getClassLoader());
    }

    /** Ignores cancelled events. */
    void listen(String eventName, Handler handler) throws ReflectiveOperationException {
        Class<?> type = type(eventName);
        listen(type, (HandlerList) calls.call(type, "getHandlerList"), handler);
    }

    void listen(Class<?> type, HandlerList handlers, Handler handler) {
        Listeners.Switch listener = server.listeners.prepare(type, handlers, EventPriority.MONITOR, event -> {
            try {
                handler.handle((Event) event);
            } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
                warn(failure);
            }
        });
        listener.setOn(true);
        whenClosed(() -> listener.setOn(false));
    }

    void whenClosed(Runnable action) {
        onClose.add(action);
    }

    void close() {
        for (Runnable action : onClose) {
            try {
                action.run();
            } catch (RuntimeException | LinkageError failure) {
                warn(failure);
            }
        }
    }

    /** An exception's own message may contain a player's text, so only a missing name is shown. */
    void warn(Throwable failure) {
        Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
        boolean isMissing = failure instanceof NoSuchMethodException || failure instanceof ClassNotFoundException;
        doctor.warn("link " + name, "NativeKB could not work with " + name + " ("
                + (isMissing ? "it has no " + failure.getMessage() : cause.getClass().getName()) + "), so rules that "
                + "need it may not match. Everything else works. Update both plugins. "
                + "If that does not help, report it as a bug.");
    }
}
