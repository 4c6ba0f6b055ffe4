package org.nativekb.feature;

import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.hit.ProfileChooser;
import org.nativekb.server.Entities;
import org.nativekb.server.Server;

/**
 * Sets a player's maximum no-damage ticks as a hit starts their window, and remembers what to put back.
 *
 * <p>A kit plugin may read our value, set its own, and later restore ours as if it were the server's. So a value of
 * ours that was replaced stands for the one before it. Meanwhile we use the other value with the same window, since
 * nothing would show that plugin setting the value that is there already.
 */
public final class HitDelay {
    private static final int NONE = Integer.MIN_VALUE;

    private final Player player;
    private final Entities entities;
    private volatile int wanted = NONE;
    private int ours = NONE;
    private int foreign;
    private int replaced = NONE;
    private int beforeReplaced;

    public HitDelay(Player player, Entities entities) {
        this.player = player;
        this.entities = entities;
    }

    /** A delay must not follow a player out of its profile, nor stay when they or the plugin leave. */
    public static void follow(Server server, Players players, ProfileChooser chooser) {
        players.whenProfileMayChange(state -> {
            if (state.hitDelay.isSet()) {
                server.scheduler.soon(state.player,
                        () -> state.hitDelay.restoreUnless(chooser.choose(state).profile.hitDelay), () -> { });
            }
        });
        server.listeners.monitor(PlayerTeleportEvent.class, PlayerTeleportEvent.getHandlerList(), event -> {
            PlayerState state = players.find(event.getPlayer());
            if (state != null && state.hitDelay.isSet() && event.getTo() != null
                    && server.scheduler.owns(state.player)) {
                state.hitDelay.restoreUnless(chooser.chooseAt(event.getTo(), state).profile.hitDelay);
            }
        });
        players.whenGone(state -> {
            if (server.scheduler.owns(state.player)) {
                state.hitDelay.restore();
            }
        });
    }

    /** A negative delay puts back the value that the server, or another plugin, last gave the player. */
    public void apply(int delay) {
        if (delay < 0 && ours == NONE && replaced == NONE) {
            return;
        }
        int current = player.getMaximumNoDamageTicks();
        if (current != ours) {
            noteForeignValue(current);
        }
        wanted = delay < 0 ? NONE : delay;
        ours = delay >= 0 && delay == replaced ? otherDelayWithSameWindow(delay) : wanted;
        int next = ours == NONE ? foreign : ours;
        if (next != current) {
            player.setMaximumNoDamageTicks(next);
        }
    }

    private boolean isSet() {
        return wanted != NONE;
    }

    /** For a player whose profile may have changed between hits. The next hit sets the new delay. */
    private void restoreUnless(int delay) {
        if (delay != wanted) {
            restore();
        }
    }

    /** A practice plugin sets each match's delay afresh, so one that equals an old value of ours is still its own. */
    void forgetReplaced() {
        replaced = NONE;
    }

    private void restore() {
        boolean wasSet = isSet();
        apply(-1);
        // Or a long delay's timer would outlast a whole normal window.
        if (wasSet && entities.noDamageTicks(player) > foreign) {
            entities.setNoDamageTicks(player, foreign);
        }
    }

    private void noteForeignValue(int current) {
        if (current == replaced) {
            foreign = beforeReplaced;
            replaced = NONE;
            return;
        }
        if (ours != NONE && (replaced == NONE || current != foreign)) {
            replaced = ours;
            beforeReplaced = foreign;
        }
        foreign = current;
    }

    /** A window is half the delay, rounded up. */
    private static int otherDelayWithSameWindow(int delay) {
        return delay % 2 == 0 ? delay - 1 : delay + 1;
    }
}
