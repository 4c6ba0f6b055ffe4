package org.nativekb.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;
import org.bukkit.util.Vector;
import org.nativekb.diagnosis.Doctor;

/**
 * Listens to an event before every other plugin, and after them all. Their listeners keep their priority and order.
 * Once one of several plugins has changed a hit, a probe after each listener shows which, until the changes stop.
 */
public final class AroundListener<E extends Event> implements Listener {
    private static final int QUIET_EVENTS_TO_REMOVE_PROBES = 1000;

    /** One event on its way past the other plugins. */
    private static final class Running {
        final Event event;
        final Runnable after;
        Object state;
        String changedBy;

        Running(Event event, Runnable after) {
            this.event = event;
            this.after = after;
        }
    }

    private final Plugin plugin;
    private final Doctor doctor;
    private final Class<E> type;
    private final HandlerList handlers;
    private final Function<E, Runnable> before;
    private final Function<E, Object> state;

    /** A listener may cause another such event, and Folia and some forks fire them on several threads. */
    private final Queue<Running> running = new ConcurrentLinkedQueue<>();
    private volatile RegisteredListener[] arranged;
    private volatile List<String> otherPlugins;
    private volatile boolean isAlone;
    private volatile boolean isProbing;
    private int quietEvents;

    AroundListener(Plugin plugin, Doctor doctor, Class<E> type, HandlerList handlers, Function<E, Runnable> before,
            Function<E, Object> state) {
        this.plugin = plugin;
        this.doctor = doctor;
        this.type = type;
        this.handlers = handlers;
        this.before = before;
        this.state = state;
    }

    /** For {@code state}: a cancelled event stays the same whatever else is done to it. */
    public static Object stateOf(boolean isCancelled, Vector... vectors) {
        return isCancelled ? "cancelled" : Arrays.toString(vectors);
    }

    /** Moves us first and last again, if another plugin has registered since. That applies from the next event. */
    public void ensureOrder() {
        // The list makes a new array only when it changes.
        if (handlers.getRegisteredListeners() != arranged) {
            arrange();
        }
    }

    /** Whether nobody else listens, so that the event cannot change. */
    public boolean isAlone() {
        return isAlone;
    }

    /** Names the plugin that last changed the event, once they have all had it. Null until the probes are in place. */
    public String changedBy(Event event) {
        String name = changedByIfKnown(event);
        startProbing();
        return name;
    }

    /** For what happens all day, such as a hit in a safe zone. It switches no probes on, and keeps none. */
    public String changedByIfKnown(Event event) {
        Running found = find(event);
        List<String> suspects = otherPlugins;
        if (found != null && found.changedBy != null) {
            return found.changedBy;
        }
        return suspects.size() == 1 ? suspects.get(0) : null;
    }

    public void startProbing() {
        quietEvents = 0;
        if (otherPlugins.size() > 1 && !isProbing) {
            isProbing = true;
            arrange();
        }
    }

    private void first(Listener self, Event event) {
        try {
            ensureOrder();
            Runnable after = type.isInstance(event) ? before.apply(type.cast(event)) : null;
            if (after != null && isAlone) {
                after.run();
            } else if (after != null) {
                Running started = new Running(event, after);
                started.state = isProbing ? state.apply(type.cast(event)) : null;
                running.add(started);
            }
        } catch (RuntimeException | LinkageError failure) {
            doctor.noteFailure(failure);
        }
    }

    private void last(Listener self, Event event) {
        Running found = find(event);
        try {
            if (found != null) {
                found.after.run();
            }
        } catch (RuntimeException | LinkageError failure) {
            doctor.noteFailure(failure);
        } finally {
            running.remove(found);
        }
        if (isProbing && ++quietEvents > QUIET_EVENTS_TO_REMOVE_PROBES) {
            isProbing = false;
            arrange();
        }
    }

    private void probe(Event event, String after) {
        Running found = find(event);
        Object now = found == null || found.state == null ? null : state.apply(type.cast(event));
        if (now != null && !now.equals(found.state)) {
            found.state = now;
            found.changedBy = after;
        }
    }

    private Running find(Event event) {
        if (!running.isEmpty()) {
            for (Running each : running) {
                if (each.event == event) {
                    return each;
                }
            }
        }
        return null;
    }

    /** The list locks itself too, so no event is fired at a half-made one. */
    private void arrange() {
        synchronized (handlers) {
            List<RegisteredListener> moved = new ArrayList<>();
            for (RegisteredListener handler : handlers.getRegisteredListeners()) {
                if (handler.getListener() == this) {
                    handlers.unregister(handler);
                } else if (isProbing || handler.getPriority() == EventPriority.LOWEST) {
                    handlers.unregister(handler);
                    moved.add(handler);
                }
            }
            register(EventPriority.LOWEST, this::first);
            for (RegisteredListener handler : moved) {
                handlers.register(handler);
                if (isProbing && handler.getPlugin() != plugin) {
                    register(handler.getPriority(), (self, event) -> probe(event, handler.getPlugin().getName()));
                }
            }
            register(EventPriority.MONITOR, this::last);
            RegisteredListener[] now = handlers.getRegisteredListeners();
            otherPlugins = Arrays.stream(now).map(RegisteredListener::getPlugin).filter(any -> any != plugin)
                    .map(Plugin::getName).distinct().collect(Collectors.toList());
            isAlone = Arrays.stream(now).allMatch(handler -> handler.getListener() == this);
            arranged = now;
        }
    }

    private void register(EventPriority priority, EventExecutor action) {
        handlers.register(new RegisteredListener(this, action, priority, plugin, false));
    }
}
