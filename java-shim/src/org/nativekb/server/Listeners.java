package org.nativekb.server;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;
import org.nativekb.diagnosis.Doctor;

/** Makes the plugin's listeners. A failure in one is told to the admin once, and the server goes on with the event. */
public final class Listeners implements Listener {
    /** A listener that is registered only while it is needed. */
    public static final class Switch {
        private final HandlerList handlers;
        private final RegisteredListener registration;
        private boolean isOn;

        private Switch(HandlerList handlers, RegisteredListener registration) {
            this.handlers = handlers;
            this.registration = registration;
        }

        public synchronized void setOn(boolean isNeeded) {
            if (isNeeded && !isOn) {
                handlers.register(registration);
            } else if (isOn && !isNeeded) {
                handlers.unregister(registration);
            }
            isOn = isNeeded;
        }
    }

    private final Plugin plugin;
    private final Doctor doctor;
    private final List<AroundListener<?>> arounds = new CopyOnWriteArrayList<>();

    Listeners(Plugin plugin, Doctor doctor) {
        this.plugin = plugin;
        this.doctor = doctor;
    }

    /** From now on. It does not get cancelled events. */
    public <E> void listen(Class<E> type, HandlerList handlers, EventPriority priority, Consumer<E> action) {
        prepare(type, handlers, priority, action).setOn(true);
    }

    /** The same, for a listener that changes nothing. */
    public <E> void monitor(Class<E> type, HandlerList handlers, Consumer<E> action) {
        listen(type, handlers, EventPriority.MONITOR, action);
    }

    /** The same, but switched off at first. */
    public <E> Switch prepare(Class<E> type, HandlerList handlers, EventPriority priority, Consumer<E> action) {
        return prepare(type, handlers, priority, true, action);
    }

    public <E> Switch prepare(Class<E> type, HandlerList handlers, EventPriority priority, boolean skipsCancelled,
            Consumer<E> action) {
        return new Switch(handlers, new RegisteredListener(this, (self, event) -> {
            try {
                // Several kinds of event may share one list.
                if (type.isInstance(event)) {
                    action.accept(type.cast(event));
                }
            } catch (RuntimeException | LinkageError failure) {
                doctor.noteFailure(failure);
            }
        }, priority, plugin, skipsCancelled));
    }

    /**
     * From now on, before every other plugin. What {@code before} returns, unless null, runs after them all.
     * {@code state} gives what a plugin could change about an event, as a value that can be compared.
     */
    public <E extends Event> AroundListener<E> around(Class<E> type, HandlerList handlers, Function<E, Runnable> before,
            Function<E, Object> state) {
        AroundListener<E> listener = new AroundListener<>(plugin, doctor, type, handlers, before, state);
        listener.ensureOrder();
        arounds.add(listener);
        return listener;
    }

    /** Call it once the other plugins have registered their listeners. */
    public void ensureOrder() {
        arounds.forEach(AroundListener::ensureOrder);
    }
}
