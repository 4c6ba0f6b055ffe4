package e2e.probe;

import java.util.function.Consumer;
import org.bukkit.Bukkit;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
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
    private final Platform platform;
    private final Interference interference;
    private final Scenery scenery;
    private final Props props;

    Actions(Plugin plugin, Platform platform, Interference interference) {
        this.plugin = plugin;
        this.platform = platform;
        this.interference = interference;
        scenery = new Scenery(plugin, platform);
        props = new Props(platform);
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
            case "get-version":
                return Bukkit.getVersion();
            case "get-velocity":
                return words.player().getVelocity().toString();
            case "is-online":
                return String.valueOf(Bukkit.getPlayerExact(words.next()) != null);
            case "is-ticking":
                return String.valueOf(platform.isTicking(words.player()));
            case "get-health":
                return String.valueOf(words.player().getHealth());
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
            case "on-knockback":
                interference.addWithListener(plugin, platform.knockbackEvent(), EventPriority.valueOf(words.next()),
                        reaction(words));
                break;
            case "task":
                Player owner = words.player();
                String later = words.rest();
                platform.runTask(plugin, owner, () -> run(later));
                break;
            case "launch":
                props.launch(words.player(), EntityType.valueOf(words.next()), words.vector());
                break;
            case "launch-punch-arrow":
                props.launchPunchArrow(words.player(), words.integer(), words.vector());
                break;
            case "spawn-mob":
                return String.valueOf(props.spawnMob(EntityType.valueOf(words.next()), words.location()));
            case "spawn-zombie":
                props.spawnZombie(words.location(), words.player());
                break;
            case "mob-damage":
                words.player().damage(1.0, props.mob());
                break;
            case "tnt":
                props.detonate(words.location());
                break;
            case "clear-props":
                props.clear();
                break;
            default:
                scenery.change(action, words);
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
