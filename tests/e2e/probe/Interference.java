package e2e.probe;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.bukkit.Bukkit;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.plugin.EventExecutor;
import org.bukkit.plugin.Plugin;

/** Reacts to events as another plugin might, by rules that last for one scene. */
final class Interference implements Listener {
    /** A fork may fire velocity events on several threads. */
    private final List<Rule> rules = new CopyOnWriteArrayList<>();
    private final Listener sceneListener = new Listener() { };
    private final Listener lastingListener = new Listener() { };
    private final AtomicInteger lastingReactions = new AtomicInteger();

    /** Listens at every priority from the start, so that the load order decides who hears an event first. */
    void register(Plugin plugin) {
        for (EventPriority priority : EventPriority.values()) {
            EventExecutor executor = (listener, event) -> react(event, priority);
            Bukkit.getPluginManager().registerEvent(EntityDamageEvent.class, this, priority, executor, plugin);
            Bukkit.getPluginManager().registerEvent(ProjectileHitEvent.class, this, priority, executor, plugin);
            Bukkit.getPluginManager().registerEvent(PlayerVelocityEvent.class, this, priority, executor, plugin);
        }
    }

    /** Adds a reaction to the next event of this type. A reaction that is added twice meets the next two. */
    void add(Class<? extends Event> type, EventPriority priority, Consumer<Event> reaction) {
        rules.add(new Rule(type, priority, reaction));
    }

    /** The same for an event that is listened to in this scene only. */
    void addWithListener(Plugin plugin, Class<? extends Event> type, EventPriority priority, Consumer<Event> reaction) {
        if (rules.stream().noneMatch(rule -> rule.type == type && rule.priority == priority)) {
            EventExecutor executor = (listener, event) -> react(event, priority);
            Bukkit.getPluginManager().registerEvent(type, sceneListener, priority, executor, plugin);
        }
        add(type, priority, reaction);
    }

    /** Adds a reaction to every event of this type, in any plugin's name. It outlasts the scene. */
    void addLasting(Plugin plugin, Class<? extends Event> type, EventPriority priority, Consumer<Event> reaction) {
        EventExecutor executor = (listener, event) -> {
            if (type.isInstance(event)) {
                lastingReactions.incrementAndGet();
                reaction.accept(event);
            }
        };
        Bukkit.getPluginManager().registerEvent(type, lastingListener, priority, executor, plugin);
    }

    int countLasting() {
        return lastingReactions.get();
    }

    /** Drops those reactions, and returns how often they ran. */
    int clearLasting() {
        HandlerList.unregisterAll(lastingListener);
        return lastingReactions.getAndSet(0);
    }

    /** Drops the rules that no event has met, and counts them. */
    int clear() {
        int unused = rules.size();
        rules.clear();
        HandlerList.unregisterAll(sceneListener);
        return unused;
    }

    private void react(Event event, EventPriority priority) {
        for (Rule rule : rules) {
            if (rule.priority == priority && rule.type.isInstance(event) && rules.remove(rule)) {
                rule.reaction.accept(event);
                return;
            }
        }
    }

    private static final class Rule {
        private final Class<? extends Event> type;
        private final EventPriority priority;
        private final Consumer<Event> reaction;

        Rule(Class<? extends Event> type, EventPriority priority, Consumer<Event> reaction) {
            this.type = type;
            this.priority = priority;
            this.reaction = reaction;
        }
    }
}
