package org.nativekb.feature;

import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.nativekb.bridge.Profile;
import org.nativekb.hit.Attack;
import org.nativekb.hit.HitKinds;
import org.nativekb.hit.Players;
import org.nativekb.server.Entities;
import org.nativekb.server.Scheduler;
import org.nativekb.server.Server;

/**
 * For hit-delay and hit-delay-from. The game has one no-damage window for all damage. Here a player has two: the
 * profile's for hits, and the game's for the rest, such as lava.
 *
 * <p>The server's timer is moved so that it counts the window for hits. The other is applied in the damage event. The
 * maximum belongs to the server and to kit plugins. When a plugin sets it, or the timer, both windows are forgotten.
 */
public final class HitDelay {
    private static final int USUAL_DELAY = 20;

    /** A gun plugin puts back the maximum that it found in the next tick. */
    private static final int TICKS_TO_GUARD_MAXIMUM = 2;

    /** A server keeps damage as floats. */
    private static final double ROUNDING = 1e-4;

    /** Until its end, in the player's ticks, only the part of any damage that is above the greatest so far counts. */
    private static final class Window {
        int end;
        double damage;
    }

    private final Player player;
    private final Entities entities;
    private final Scheduler scheduler;
    private final Window hits = new Window();
    private final Window game = new Window();

    /** The ticks of the last window for hits. */
    private volatile int length = windowOf(USUAL_DELAY);
    private boolean isRunning;
    private boolean hasOtherDamage;
    /** The server's last damage is too low to stop an early hit, so that is done here. */
    private boolean isLastDamageLowered;

    /** What the server has unless a plugin changes it: this maximum, and a timer that reaches 0 in this tick. */
    private int maximum;
    private int timerEnd;

    /** The maximum that was set to 0 in that tick, or 0. */
    private int suspendedMaximum;
    private int suspendedAt;

    public HitDelay(Player player, Server server) {
        this.player = player;
        entities = server.entities;
        scheduler = server.scheduler;
    }

    /** A long window must not follow a player out of its profile, and nothing stays when they or the plugin leave. */
    public static void follow(Server server, Players players) {
        players.whenProfileMayChange(state -> {
            if (state.hitDelay.length > windowOf(USUAL_DELAY)) {
                server.scheduler.soon(state.player, state.hitDelay::stop, () -> { });
            }
        });
        players.whenGone(state -> {
            if (server.scheduler.owns(state.player)) {
                state.hitDelay.stop();
            }
        });
    }

    /** From any thread: whether the last hit's window was no longer than this. */
    boolean isWithin(int ticks) {
        return length <= ticks;
    }

    /** At the start of a damage event. Returns what to run at its end, or null. */
    public Runnable watch(Attack attack, EntityDamageEvent event) {
        checkServer();
        Profile profile = attack.choice.profile;
        if (!isRunning && profile.hitDelay < 0 && !profile.isDelayFromHitsOnly) {
            return null;
        }
        double damage = entities.wholeDamageOf(event, player, attack.isInWindow);
        return () -> {
            if (!event.isCancelled()) {
                note(attack, HitKinds.isHit(attack, event), entities.isShielded(event, player) ? 0 : damage);
            }
        };
    }

    /** After {@link #watch}: whether the damage comes too soon. If not, it is left with the part that counts. */
    public boolean blocks(Attack attack, EntityDamageEvent event) {
        if (!isRunning) {
            return false;
        }
        int now = player.getTicksLived();
        boolean isHit = HitKinds.isHit(attack, event);
        if (isLeftToServer(attack, isHit, now)) {
            return false;
        }
        // A plugin may have set the timer to 0 for its own damage, which does not show while it is 0 anyway.
        if (timerEnd <= now && HitKinds.isCustom(event)) {
            return false;
        }
        Window window = isHit ? hits : game;
        double damage = entities.wholeDamageOf(event, player, attack.isInWindow);
        boolean isOpen = now >= window.end;
        // An explosion pushes inside the window too, unless its event is cancelled.
        if (!isOpen && damage <= window.damage + ROUNDING && !(attack.kind != null && attack.kind.isExplosion())) {
            return true;
        }
        double takenByServer = attack.isInWindow ? player.getLastDamage() : 0;
        double missing = takenByServer - (isOpen ? 0 : Math.min(window.damage, damage));
        if (Math.abs(missing) > ROUNDING) {
            event.setDamage(Math.max(0, event.getDamage() + missing));
        }
        return false;
    }

    /** Whether the server's window gives the right answer. OldCombatMechanics applies that window itself. */
    private boolean isLeftToServer(Attack attack, boolean isHit, int now) {
        if (!attack.isInWindow) {
            return isHit;
        }
        return !isLastDamageLowered && (isHit || now < game.end && game.damage == hits.damage);
    }

    /** Moves the timer that the server has set since the last damage event. A click may come before the task does. */
    void moveTimer() {
        checkServer();
        int end = hits.end + maximum / 2;
        if (isRunning && timerEnd != end
                && entities.setNoDamageTicks(player, Math.max(0, end - player.getTicksLived()))) {
            timerEnd = end;
        }
    }

    /** The server takes this damage next. */
    private void note(Attack attack, boolean isHit, double damage) {
        Profile profile = attack.choice.profile;
        int current = player.getMaximumNoDamageTicks();
        boolean isProfiles = profile.hitDelay >= 0 && (profile.isHitDelayWritten || current == USUAL_DELAY);
        int wanted = windowOf(isProfiles ? profile.hitDelay : current);
        if (!isRunning && (attack.isInWindow || wanted == windowOf(current) && !profile.isDelayFromHitsOnly)) {
            return;
        }
        int now = player.getTicksLived();
        if (!isRunning || now >= game.end) {
            game.end = now + windowOf(current);
            game.damage = 0;
            hasOtherDamage = false;
        }
        isRunning = true;
        game.damage = Math.max(game.damage, damage);
        hasOtherDamage |= !isHit;
        boolean delaysHits = isHit || !profile.isDelayFromHitsOnly;
        if (!attack.isInWindow) {
            length = wanted;
            startWindowForHits(now, delaysHits ? wanted : 0, damage, current);
        } else if (delaysHits) {
            hits.damage = Math.max(hits.damage, damage);
        }
        scheduler.soon(player, this::afterDamage, () -> { });
    }

    private void startWindowForHits(int now, int ticks, double damage, int currentMaximum) {
        hits.end = now + ticks;
        hits.damage = damage;
        isLastDamageLowered = false;
        maximum = currentMaximum;
        timerEnd = now + maximum;
        if (ticks == 0 && maximum > 0) {
            suspendMaximum(now);
            timerEnd = now;
        }
    }

    /** The next hit may come before any task. Only a maximum of 0 keeps the server from starting its window. */
    private void suspendMaximum(int now) {
        suspendedMaximum = maximum;
        suspendedAt = now;
        player.setMaximumNoDamageTicks(0);
        scheduler.later(player, TICKS_TO_GUARD_MAXIMUM, () -> {
            restoreMaximum();
            if (suspendedAt == now) {
                suspendedMaximum = 0;
            }
        }, () -> { });
    }

    private void restoreMaximum() {
        if (suspendedMaximum > 0 && player.getMaximumNoDamageTicks() == 0) {
            player.setMaximumNoDamageTicks(suspendedMaximum);
        }
    }

    private void afterDamage() {
        moveTimer();
        int ticks = ticksUntilOtherDamageIsDue();
        if (ticks == 0) {
            lowerLastDamage();
        } else if (ticks > 0) {
            scheduler.later(player, ticks, this::lowerLastDamage, () -> { });
        }
    }

    /**
     * Negative unless the window for hits would keep other damage out for too long. That is one tick early, since the
     * game's window may end before the next tasks.
     */
    private int ticksUntilOtherDamageIsDue() {
        boolean isInTheWay = isRunning && hits.end > game.end && (hasOtherDamage || length > windowOf(maximum));
        return isInTheWay ? Math.max(0, game.end - 1 - player.getTicksLived()) : -1;
    }

    /** Inside its window, the server has an event only for damage that is above the last. */
    private void lowerLastDamage() {
        checkServer();
        if (ticksUntilOtherDamageIsDue() == 0) {
            player.setLastDamage(0);
            isLastDamageLowered = true;
        }
    }

    /** Forgets the windows once they are over, or another plugin has set its own. */
    private void checkServer() {
        restoreMaximum();
        if (!isRunning) {
            return;
        }
        int now = player.getTicksLived();
        boolean isOver = now >= hits.end && now >= game.end && timerEnd == hits.end + maximum / 2;
        if (isOver || player.getMaximumNoDamageTicks() != maximum
                || entities.noDamageTicks(player) != Math.max(0, timerEnd - now)) {
            forget();
        }
    }

    private void forget() {
        if (isLastDamageLowered) {
            player.setLastDamage(Math.max(hits.damage, player.getLastDamage()));
        }
        isLastDamageLowered = false;
        isRunning = false;
    }

    private void stop() {
        restoreMaximum();
        int timer = timerEnd - player.getTicksLived();
        int usual = player.getMaximumNoDamageTicks();
        if (isRunning && timer > usual && timer == entities.noDamageTicks(player)) {
            entities.setNoDamageTicks(player, usual);
        }
        forget();
        length = windowOf(USUAL_DELAY);
    }

    /** Half the delay, rounded up. */
    private static int windowOf(int delay) {
        return Math.max(0, delay - delay / 2);
    }
}
