package org.nativekb.server;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.util.Vector;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.hit.Vectors;

/** A push must not follow its victim to another place, or into their next life. */
final class DroppedPushes {
    private final Server server;
    private final Players players;
    private final Pushes pushes;
    /** For explosions whose push has not started yet. */
    private final BiConsumer<Player, Outcome> dropBlasts;

    DroppedPushes(Server server, Players players, Pushes pushes, BiConsumer<Player, Outcome> dropBlasts) {
        this.server = server;
        this.players = players;
        this.pushes = pushes;
        this.dropBlasts = dropBlasts;
    }

    void start() {
        server.listeners.monitor(PlayerTeleportEvent.class, PlayerTeleportEvent.getHandlerList(),
                event -> onTeleport(event.getPlayer()));
        server.listeners.around(PlayerDeathEvent.class, PlayerDeathEvent.getHandlerList(),
                event -> beforeDeath(event.getEntity()), event -> event);
    }

    /**
     * For a time in which no event would tell: before a push has started, and on Folia. What it returns drops a push if
     * the victim has died by then, or is more than this many blocks from here.
     */
    Consumer<Push> watch(LivingEntity victim, double blocks) {
        Location from = victim.getLocation();
        return push -> {
            if (hasLeft(victim, from, blocks)) {
                pushes.drop(push, Outcome.TELEPORTED);
            } else if (victim instanceof Player && victim.isDead()) {
                pushes.drop(push, Outcome.KILLED);
            }
        };
    }

    /** On Folia: what it returns stands in for the teleport event, if the player has been moved by then. */
    Runnable watchForTeleport(Player player) {
        Location from = player.getLocation();
        return () -> {
            if (hasLeft(player, from, 0)) {
                onTeleport(player);
            }
        };
    }

    private static boolean hasLeft(LivingEntity victim, Location from, double blocks) {
        Location at = victim.getLocation();
        return at.getWorld() != from.getWorld() || at.distance(from) > blocks;
    }

    private void onTeleport(Player player) {
        PlayerState state = players.find(player);
        if (state == null || !server.scheduler.owns(player)) {
            return;
        }
        state.earlierPush = null;
        dropBlasts.accept(player, Outcome.TELEPORTED);
        Push push = pushes.unsentOn(player);
        if (push != null) {
            pushes.drop(push, Outcome.TELEPORTED);
        }
    }

    /** A death comes inside the hit, so the server may still add to a push that a plugin gives in the event. */
    private Runnable beforeDeath(Player player) {
        dropBlasts.accept(player, Outcome.KILLED);
        Push push = pushes.unsentOn(player);
        if (push == null) {
            return null;
        }
        pushes.drop(push, Outcome.KILLED);
        Vector before = player.getVelocity();
        return () -> {
            if (!Vectors.areSame(player.getVelocity(), before)) {
                push.velocity = player.getVelocity();
            }
            // Or it would count as a later push, and leave with the blast that the server adds next.
            if (push.damage == null && push.isHeld()) {
                pushes.hold(push, push.stage);
            }
        };
    }
}
