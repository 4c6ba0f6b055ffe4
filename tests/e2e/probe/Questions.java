package e2e.probe;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

/** The actions that change nothing, and return what they find. */
@SuppressWarnings("deprecation")
final class Questions {
    private final Platform platform;
    private final Props props;
    private final HitLog hits;

    Questions(Platform platform, Props props, HitLog hits) {
        this.platform = platform;
        this.props = props;
        this.hits = hits;
    }

    /** Returns null if the action is no question. */
    Object answer(String action, Words words) {
        switch (action) {
            case "get-version":
                return Bukkit.getVersion();
            case "get-names":
                return Features.names();
            case "find-fork-profile":
                return Fork.findProfile(words);
            case "get-hook-type":
                return Features.hookType();
            case "has-class":
                return Reflect.exists(words.next());
            case "has-method":
                return Features.hasMethod(words.next(), words.next());
            case "has-command":
                return Features.hasCommand(words.next());
            case "get-velocity":
                return words.player().getVelocity();
            case "is-online":
                return Bukkit.getPlayerExact(words.next()) != null;
            case "are-ticking":
                return areTicking(words);
            case "get-health":
                return words.player().getHealth();
            case "get-timer":
                return words.player().getNoDamageTicks();
            case "get-hit-delay":
                return words.player().getMaximumNoDamageTicks();
            case "get-charge":
                return AttackCharge.ticks(words.player());
            case "get-wear":
                return wear(words.player());
            case "is-blocking":
                return words.player().isBlocking();
            case "is-gliding":
                return Reflect.call(words.player(), "isGliding");
            case "get-hit":
                return hits.lastHit(words.integer());
            case "get-position":
                return props.find(words.integer()).getLocation().toVector();
            case "get-block":
                return words.location().getBlock().getType().name();
            case "get-armour-stands":
                return armourStandsNear(words.player());
            case "get-grudge":
                return platform.grudge(props.find(words.integer()), words.player());
            case "count-props":
                return props.countAlive();
            case "count-tasks":
                return platform.countTasks(words.plugin());
            case "count-move-listeners":
                return countMoveListeners(words.plugin());
            default:
                return null;
        }
    }

    private boolean areTicking(Words players) {
        boolean all = true;
        while (players.hasNext()) {
            all &= platform.isTicking(players.player());
        }
        return all;
    }

    /** As JSON. */
    private static String armourStandsNear(Player player) {
        return player.getNearbyEntities(24, 24, 24).stream()
                .filter(entity -> "ARMOR_STAND".equals(entity.getType().name()))
                .map(Questions::describe).collect(Collectors.joining(",", "[", "]"));
    }

    private static String describe(Entity stand) {
        Location at = stand.getLocation();
        boolean hasFlag = Arrays.stream(Entity.class.getMethods())
                .anyMatch(any -> "isPersistent".equals(any.getName()));
        return String.format("{\"entityId\":%s,\"x\":%s,\"y\":%s,\"z\":%s,\"isPersistent\":%s}", stand.getEntityId(),
                at.getX(), at.getY(), at.getZ(), hasFlag ? Reflect.call(stand, "isPersistent") : true);
    }

    private static String wear(Player player) {
        return Arrays.stream(player.getInventory().getArmorContents()).filter(Objects::nonNull)
                .map(ItemStack::getDurability).map(String::valueOf).collect(Collectors.joining(","));
    }

    private static long countMoveListeners(Plugin plugin) {
        return Arrays.stream(PlayerMoveEvent.getHandlerList().getRegisteredListeners())
                .filter(listener -> listener.getPlugin() == plugin).count();
    }
}
