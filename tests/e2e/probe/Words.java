package e2e.probe;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Vector;

/** The words of one request, read from left to right. */
final class Words {
    private final Deque<String> words;

    Words(String line) {
        words = new ArrayDeque<>(Arrays.asList(line.split(" ")));
    }

    boolean hasNext() {
        return !words.isEmpty();
    }

    String next() {
        return words.remove();
    }

    String rest() {
        String rest = String.join(" ", words);
        words.clear();
        return rest;
    }

    int integer() {
        return Integer.parseInt(next());
    }

    double number() {
        return Double.parseDouble(next());
    }

    /** An NPC is in its world's list only. */
    Player player() {
        String name = next();
        return Bukkit.getWorlds().stream().flatMap(world -> world.getPlayers().stream())
                .filter(player -> player.getName().equals(name)).findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No such player: " + name));
    }

    Plugin plugin() {
        return Objects.requireNonNull(Bukkit.getPluginManager().getPlugin(next()), "no such plugin");
    }

    EventPriority priority() {
        return EventPriority.valueOf(next());
    }

    /** The class's full name. */
    Class<? extends Event> eventType() {
        return Reflect.type(next()).asSubclass(Event.class);
    }

    /** X Y Z. */
    Vector vector() {
        return new Vector(number(), number(), number());
    }

    /** WORLD X Y Z YAW. */
    Location location() {
        World world = Objects.requireNonNull(Bukkit.getWorld(next()), "no such world");
        return vector().toLocation(world, (float) number(), 0);
    }
}
