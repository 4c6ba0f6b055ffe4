package org.nativekb.platform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/**
 * Listens to an event before every other plugin, and after them all. Their listeners keep their priority and order.
 * Once one of several plugins has changed a hit, a probe after each listener shows which, until the changes stop.
 */
public final class ListenerOrder implements Listener {
    private static final int QUIET_EVENTS_TO_REMOVE_PROBES = 1000;

    /** One event on its way past the probes. */
    private static final class Progress {
        Object state;
        String changedBy;
    }

    private final Plugin plugin;
    private final HandlerList handlers;
    private final Consumer<Event> first;
    private final Consumer<Event> last;
    private final Function<Event, Object> state;
    private final Map<Event, Progress> probed = new ConcurrentHashMap<>();
    private volatile RegisteredListener[] arranged;
    private volatile List<String> others = new ArrayList<>();
    private volatile boolean isProbing;
    private int quietEvents;

    /** {@code state} gives what a plugin could change about an event, as a value that can be compared. */
    public ListenerOrder(Plugin plugin, HandlerList handlers, Consumer<Event> first, Consumer<Event> last,
            Function<Event, Object> state) {
        this.plugin = plugin;
        this.handlers = handlers;
        this.first = first;
        this.last = last;
        this.state = state;
    }

    /** A repair applies from the next event. */
    public void ensure() {
        // The list makes a new array only when it changes.
        if (handlers.getRegisteredListeners() != arranged) {
            arrange();
        }
    }

    /** As of the last {@link #ensure}. */
    public boolean hasOtherPlugins() {
        return !others.isEmpty();
    }

    /** Names the plugin that last changed the event, from our last listener. Null until the probes are in place. */
    public String changedBy(Event event) {
        String plugin = changedByIfKnown(event);
        startProbing();
        return plugin;
    }

    /** For what happens all day, such as a hit in a safe zone. It switches no probes on, and keeps none. */
    public String changedByIfKnown(Event event) {
        Progress progress = probed.get(event);
        List<String> suspects = others;
        if (progress != null && progress.changedBy != null) {
            return progress.changedBy;
        }
        return suspects.size() == 1 ? suspects.get(0) : null;
    }

    public void startProbing() {
        quietEvents = 0;
        if (others.size() > 1 && !isProbing) {
            isProbing = true;
            arrange();
        }
    }

    /** The list locks itself too, so no event is fired at a half-made one. */
    private void arrange() {
        synchronized (handlers) {
            List<RegisteredListener> moved = new ArrayList<>();
            for (RegisteredListener handler : handlers.getRegisteredListeners()) {
                boolean isOurs = handler.getListener() == this;
                if (isOurs || isProbing || handler.getPriority() == EventPriority.LOWEST) {
                    handlers.unregister(handler);
                    if (!isOurs) {
                        moved.add(handler);
                    }
                }
            }
            register(EventPriority.LOWEST, isProbing ? this::firstWithProbes : first);
            for (RegisteredListener handler : moved) {
                handlers.register(handler);
                if (isProbing && handler.getPlugin() != plugin) {
                    register(handler.getPriority(), event -> probe(event, handler.getPlugin().getName()));
                }
            }
            register(EventPriority.MONITOR, isProbing ? this::lastWithProbes : last);
            RegisteredListener[] now = handlers.getRegisteredListeners();
            others = Arrays.asList(Arrays.stream(now).map(RegisteredListener::getPlugin).filter(any -> any != plugin)
                    .map(Plugin::getName).distinct().toArray(String[]::new));
            arranged = now;
        }
    }

    private void firstWithProbes(Event event) {
        first.accept(event);
        Progress progress = new Progress();
        progress.state = state.apply(event);
        probed.put(event, progress);
    }

    private void probe(Event event, String after) {
        Progress progress = probed.get(event);
        Object now = progress == null ? null : state.apply(event);
        if (progress != null && !Objects.equals(now, progress.state)) {
            progress.state = now;
            progress.changedBy = after;
        }
    }

    private void lastWithProbes(Event event) {
        try {
            last.accept(event);
        } finally {
            probed.remove(event);
        }
        if (++quietEvents > QUIET_EVENTS_TO_REMOVE_PROBES && isProbing) {
            isProbing = false;
            arrange();
        }
    }

    private void register(EventPriority priority, Consumer<Event> action) {
        handlers.register(new RegisteredListener(this, (self, event) -> action.accept(event), priority, plugin, false));
    }
}
