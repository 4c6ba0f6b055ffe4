package org.nativekb.combat;

import org.bukkit.Location;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Forecast;
import org.nativekb.bridge.MovementHistory;
import org.nativekb.bridge.Rules;
import org.nativekb.platform.ForkSettings;
import org.nativekb.platform.Position;
import org.nativekb.platform.ServerFeatures;
import org.nativekb.platform.ServerPing;
import org.nativekb.platform.SwitchedListener;
import org.nativekb.platform.Terrain;

/** Collects the moves, pings and blocks for the engine's forecast. It follows only players who need it. */
public final class PingCompensation {
    static final int NEVER = Integer.MIN_VALUE;

    private static final int TICKS_BETWEEN_PINGS = 40;
    private static final int TICKS_BETWEEN_CHECKS = 10;
    private static final double[] NO_BOXES = {};

    private final CombatServices services;
    private final Server server;
    private final ServerPing serverPing = new ServerPing();
    private final SwitchedListener moves;
    private volatile Terrain terrain;
    private volatile boolean hasSearchedTerrain;

    PingCompensation(CombatServices services) {
        this.services = services;
        server = services.plugin.getServer();
        moves = new SwitchedListener(services.plugin, PlayerMoveEvent.getHandlerList(), EventPriority.MONITOR,
                event -> onMove((PlayerMoveEvent) event));
    }

    void setNeeded(boolean isNeeded) {
        moves.setOn(isNeeded);
        if (!isNeeded) {
            services.victims.players().forEach(state -> state.history = null);
            return;
        }
        Runnable checkShapes = () -> server.getWorlds().stream().findFirst().ifPresent(this::canReadShapes);
        if (server.isPrimaryThread()) {
            checkShapes.run();
        } else {
            services.scheduler.globally(checkShapes);
        }
        if (!ForkSettings.firesMoveEvents()) {
            services.doctor.warn("moves", "'ping-compensation' cannot see players move, because the server setting "
                    + "fire-player-move-event is off. Turn it on in " + ForkSettings.fileName() + ".");
        }
    }

    public boolean isOn() {
        return moves.isOn();
    }

    /** Every velocity packet, whoever made it, from any thread. Only a click's is sent from inside the attack. */
    public void onPush(PlayerState state, Vector sent, boolean isClick) {
        MovementHistory history = state.history;
        if (history != null) {
            // Before 1.14 the others are sent at the end of the tick, when the player has aged.
            int tick = state.player.getTicksLived() - (isClick || ServerFeatures.SENDS_NEXT_TICK ? 0 : 1);
            history.notePush(sent.getX(), sent.getY(), sent.getZ(), tick, !isClick);
        }
    }

    /** Gives the hit a forecast, or its report the reason why it has none. */
    void forecast(PendingHit hit) {
        PlayerState state = (PlayerState) hit.victim;
        Player player = state.player;
        MovementHistory history = follow(state);
        Vector velocity = player.getVelocity();
        if (!Vectors.areSame(velocity, hit.velocityAtStart)) {
            hit.report.notePingDeclined("another plugin set the victim's velocity before the hit");
            return;
        }
        if (ServerFeatures.isCarried(player)) {
            hit.report.notePingDeclined("the victim was flying, gliding or riding");
            return;
        }
        Position at = state.position;
        history.setPosition(at.x, at.y, at.z, at.yaw, player.getTicksLived(), ServerFeatures.IS_MODERN);
        history.setMotion(velocity.getX(), velocity.getY(), velocity.getZ(), !player.isOnGround(),
                player.isSprinting());
        double[] reach = history.reach(hit.profile());
        Forecast forecast = reach == null ? history.forecast(hit.profile(), NO_BOXES, NO_BOXES)
                : forecastWithBlocks(hit, history, reach);
        if (forecast != null) {
            hit.data.setForecast(forecast);
        }
    }

    private Forecast forecastWithBlocks(PendingHit hit, MovementHistory history, double[] reach) {
        World world = hit.victim.entity.getWorld();
        if (!canReadShapes(world)) {
            hit.report.notePingDeclined("this server does not tell plugins the shapes of blocks");
            return null;
        }
        Terrain.Boxes boxes = terrain.read(world, reach);
        if (boxes == null) {
            hit.report.notePingDeclined("the victim was too fast, or near a chunk that could not be read");
            return null;
        }
        return history.forecast(hit.profile(), boxes.solids, boxes.specialBlocks);
    }

    private boolean canReadShapes(World world) {
        if (!hasSearchedTerrain) {
            terrain = Terrain.of(services.scheduler, world);
            hasSearchedTerrain = true;
            if (terrain == null) {
                services.doctor.warn("shapes", "'ping-compensation' cannot work on this server, because it does not "
                        + "tell plugins the shapes of blocks. All other keys work.");
            }
        }
        return terrain != null;
    }

    /** The event's own origin is the last event's end, and small moves have no event. */
    private void onMove(PlayerMoveEvent event) {
        Player player = event.getPlayer();
        PlayerState state = services.victims.findPlayer(player);
        Location to = event.getTo();
        if (state == null || to == null || !services.scheduler.owns(player)) {
            return;
        }
        int tick = player.getTicksLived();
        if (hasPassed(state.historyCheckTick, tick, TICKS_BETWEEN_CHECKS)) {
            state.historyCheckTick = tick;
            state.history = needsHistory(state) ? follow(state) : null;
        }
        MovementHistory history = state.history;
        if (history != null) {
            Position from = state.position.read(player);
            history.noteMove(from.x, from.y, from.z, to.getX(), to.getY(), to.getZ(), tick);
        }
    }

    private boolean needsHistory(PlayerState state) {
        Rules rules = services.config.rules();
        if (rules != null && !rules.canLookAhead && services.choiceWithoutRules(state).profile.lookAhead == 0) {
            return false;
        }
        return rules != null && rules.needsEveryMove || services.choiceFor(state).profile.lookAhead > 0;
    }

    private MovementHistory follow(PlayerState state) {
        MovementHistory history = state.history;
        int tick = state.player.getTicksLived();
        if (history == null || hasPassed(state.pingTick, tick, TICKS_BETWEEN_PINGS)) {
            history = history == null ? new MovementHistory() : history;
            history.notePing(serverPing.of(state.player), ServerFeatures.tickMilliseconds(server));
            state.pingTick = tick;
            state.history = history;
        }
        return history;
    }

    private static boolean hasPassed(int since, int now, int ticks) {
        return Math.abs((long) now - since) >= ticks;
    }
}
