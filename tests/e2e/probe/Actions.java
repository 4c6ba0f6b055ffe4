package e2e.probe;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.util.Vector;

/** What the suite can ask for. A request is one action, or several in a row. */
final class Actions {
    private final Plugin plugin;
    private final Platform platform;
    private final Interference interference;
    private final HitLog hits;
    private final Scenery scenery;
    private final Props props;
    private final Questions questions;
    private final Fork fork = new Fork();
    private final Gun gun;
    /** The vectors of velocity events, as JSON. */
    private final List<String> noted = new CopyOnWriteArrayList<>();

    Actions(Plugin plugin, Platform platform, Interference interference, HitLog hits) {
        this.plugin = plugin;
        this.platform = platform;
        this.interference = interference;
        this.hits = hits;
        scenery = new Scenery(plugin, platform);
        gun = new Gun(plugin, platform);
        props = new Props(platform);
        questions = new Questions(platform, props, hits);
    }

    /** Returns the last action's result, which is empty unless it is a question or makes an entity. */
    String run(String request) {
        Words words = new Words(request);
        Object result = "";
        while (words.hasNext()) {
            String action = words.next();
            result = questions.answer(action, words);
            if (result == null) {
                result = interfere(action, words);
            }
        }
        return String.valueOf(result);
    }

    private Object interfere(String action, Words words) {
        switch (action) {
            case "clear-rules":
                return interference.clear();
            case "on-damage":
                interference.add(EntityDamageEvent.class, words.priority(), reaction(words));
                break;
            case "on-velocity":
                interference.add(PlayerVelocityEvent.class, words.priority(), reaction(words));
                break;
            case "on-projectile-hit":
                interference.add(ProjectileHitEvent.class, words.priority(), reaction(words));
                break;
            case "on-event":
                interference.addWithListener(plugin, words.eventType(), words.priority(), reaction(words));
                break;
            case "on-every":
                interference.addLasting(words.plugin(), words.eventType(), words.priority(), reaction(words));
                break;
            case "clear-lasting-rules":
                return interference.clearLasting();
            case "count-reactions":
                return interference.countLasting();
            case "take-noted":
                String vectors = noted.toString();
                noted.clear();
                return vectors;
            case "reset-hit-cooldown":
                gun.resetHitCooldown(words.player());
                break;
            case "listen-to-clicks":
                fork.listenToClicks();
                break;
            case "stop-listening-to-clicks":
                return fork.stopListening();
            case "task":
                Player owner = words.player();
                String later = words.rest();
                platform.runTask(plugin, owner, () -> run(later));
                break;
            case "hold-after-region-tasks":
                platform.holdAfterRegionTasks(plugin, words.player());
                break;
            default:
                return useProps(action, words);
        }
        return "";
    }

    private Object useProps(String action, Words words) {
        switch (action) {
            case "launch":
                props.launch(words.player(), EntityType.valueOf(words.next()), words.vector());
                break;
            case "launch-punch-arrow":
                props.launchPunchArrow(words.player(), words.integer(), words.vector());
                break;
            case "spawn-mob":
                return props.spawnMob(EntityType.valueOf(words.next()), words.location());
            case "spawn-watcher":
                return props.spawnRooted(EntityType.valueOf(words.next()), words.location()).getEntityId();
            case "spawn-pet":
                return props.spawnPet(words.location(), words.player());
            case "spawn-attacker":
                platform.aim(props.spawnRooted(EntityType.valueOf(words.next()), words.location()), words.player());
                break;
            case "spawn-npc":
                return props.spawnNpc(words.next(), words.location());
            case "mob-damage":
                words.player().damage(1.0, props.mob());
                break;
            case "tnt":
                props.detonate(words.location());
                break;
            case "fireball":
                props.dropFireball(words.player(), words.location());
                break;
            case "spawn-crystal":
                return props.spawnCrystal(words.location());
            case "spawn-minecart":
                props.spawnMinecart(words.location());
                break;
            case "lay-block":
                props.layBlock(words.location().getBlock(), words.next());
                break;
            case "first-hit-only":
                hits.allowFirstHitOnly();
                break;
            case "clear-props":
                props.clear();
                hits.clear();
                break;
            default:
                scenery.change(action, words);
                break;
        }
        return "";
    }

    /** "nothing", "cancel", "note-event", "block-half", "set-event X Y Z", "scale-event NAME FACTOR", or a request. */
    @SuppressWarnings("deprecation")
    private Consumer<Event> reaction(Words words) {
        String request = words.rest();
        Words reaction = new Words(request);
        switch (reaction.next()) {
            case "nothing":
                return event -> { };
            case "cancel":
                return event -> ((Cancellable) event).setCancelled(true);
            case "note-event":
                return event -> noted.add("[" + ((PlayerVelocityEvent) event).getVelocity() + "]");
            case "block-half":
                return event -> ((EntityDamageEvent) event).setDamage(EntityDamageEvent.DamageModifier.BLOCKING,
                        -((EntityDamageEvent) event).getDamage() / 2);
            case "set-event":
                Vector velocity = reaction.vector();
                return event -> ((PlayerVelocityEvent) event).setVelocity(velocity.clone());
            case "scale-event":
                String property = reaction.next();
                double factor = reaction.number();
                return event -> Reflect.call(event, "set" + property,
                        ((Vector) Reflect.call(event, "get" + property)).clone().multiply(factor));
            default:
                return event -> run(request);
        }
    }
}
