package e2e.probe;

import java.util.function.Consumer;
import org.bukkit.Bukkit;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Vector;

/** What the suite can ask for. A request is one action, or several in a row. */
final class Actions {
    private final Plugin plugin;
    private final Interference interference;

    Actions(Plugin plugin, Interference interference) {
        this.plugin = plugin;
        this.interference = interference;
    }

    /** Returns the last action's result, which is empty unless it is a question. */
    String run(String request) {
        Words words = new Words(request);
        String result = "";
        while (words.hasNext()) {
            result = runNext(words);
        }
        return result;
    }

    private String runNext(Words words) {
        String action = words.next();
        switch (action) {
            case "get-timer":
                return String.valueOf(words.player().getNoDamageTicks());
            case "clear-rules":
                return String.valueOf(interference.clear());
            case "on-damage":
                interference.add(EntityDamageEvent.class, EventPriority.valueOf(words.next()), reaction(words));
                break;
            case "on-velocity":
                interference.add(PlayerVelocityEvent.class, EventPriority.valueOf(words.next()), reaction(words));
                break;
            case "task":
                String later = words.rest();
                Bukkit.getScheduler().runTask(plugin, () -> run(later));
                break;
            default:
                Scenery.change(action, words);
                break;
        }
        return "";
    }

    /** "cancel", "set-event X Y Z", or any request. */
    private Consumer<Event> reaction(Words words) {
        String request = words.rest();
        Words reaction = new Words(request);
        switch (reaction.next()) {
            case "cancel":
                return event -> ((Cancellable) event).setCancelled(true);
            case "set-event":
                Vector velocity = reaction.vector();
                return event -> ((PlayerVelocityEvent) event).setVelocity(velocity);
            default:
                return event -> run(request);
        }
    }
}
