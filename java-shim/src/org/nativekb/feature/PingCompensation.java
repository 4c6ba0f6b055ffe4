package org.nativekb.feature;

import java.util.Optional;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.HitData;
import org.nativekb.bridge.MovementHistory;
import org.nativekb.bridge.Profile;
import org.nativekb.bridge.Rules;
import org.nativekb.config.LiveConfig;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.hit.Attack;
import org.nativekb.hit.FeaturesInUse;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.hit.ProfileChooser;
import org.nativekb.hit.Vectors;
import org.nativekb.server.Listeners;
import org.nativekb.server.Server;
import org.nativekb.server.Terrain;
import org.nativekb.server.internals.Forks;

/** Collects the moves, pings and blocks for the engine's forecast. It follows only players who need it. */
public final class PingCompensation {
    private static final int TICKS_BETWEEN_PINGS = 40;
    private static final int TICKS_BETWEEN_CHECKS = 10;
    private static final int NEVER = Integer.MIN_VALUE;
    private static final double[] NO_BOXES = {};

    /** One player's moves. */
    public static final class Track {
        /** Null unless their own profile compensates for ping. */
        private volatile MovementHistory history;
        /** The player's age when a move last checked that, and when their ping was last read. */
        private volatile int checkTick = NEVER;
        private int pingTick;
    }

    private final Server server;
    private final LiveConfig config;
    private final Players players;
    private final ProfileChooser chooser;
    private final Terrain terrain;

    public PingCompensation(Server server, LiveConfig config, Players players, ProfileChooser chooser) {
        this.server = server;
        this.config = config;
        this.players = players;
        this.chooser = chooser;
        terrain = new Terrain(server);
    }

    public void start(FeaturesInUse features, Doctor doctor) {
        Listeners.Switch moves = server.listeners.prepare(PlayerMoveEvent.class, PlayerMoveEvent.getHandlerList(),
                EventPriority.MONITOR, this::onMove);
        players.whenProfileMayChange(state -> Optional.ofNullable(state.moves).ifPresent(its -> its.checkTick = NEVER));
        features.follow(Feature.LOOKS_AHEAD, isUsed -> {
            moves.setOn(isUsed);
            if (!isUsed) {
                players.all().forEach(state -> state.moves = null);
                return;
            }
            // So that the admin is told now if it cannot work.
            server.scheduler.globally(() -> server.plugin.getServer().getWorlds().forEach(terrain::canRead));
            if (!Forks.firesMoveEvents()) {
                doctor.warn("moves", "'ping-compensation' cannot see players move, because the server setting "
                        + "fire-player-move-event is off. Turn it on in " + Forks.settingsFile() + ".");
            }
        });
    }

    /** Every velocity packet, whoever made it, from any thread. Only a click's is sent from inside the attack. */
    public void onPush(PlayerState state, Vector sent, boolean isClick) {
        Track track = state.moves;
        MovementHistory history = track == null ? null : track.history;
        if (history != null) {
            // Before 1.14 the others are sent at the end of the tick, when the player has aged.
            int tick = state.player.getTicksLived() - (isClick || server.version.sendsNextTick ? 0 : 1);
            history.notePush(sent.getX(), sent.getY(), sent.getZ(), tick, !isClick);
        }
    }

    /** Gives the data a forecast and returns null, or else the reason why it has none. */
    public String addForecast(Attack attack, HitData data, Location at, Vector velocity, Vector velocityAtStart) {
        Player player = attack.player.player;
        Profile profile = attack.choice.profile;
        MovementHistory history = follow(player, trackOf(attack.player));
        if (!Vectors.areSame(velocity, velocityAtStart)) {
            return "another plugin set the victim's velocity before the hit";
        }
        if (server.entities.isCarried(player)) {
            return "the victim was flying, gliding or riding";
        }
        history.setPosition(at.getX(), at.getY(), at.getZ(), at.getYaw(), player.getTicksLived(),
                server.version.hasModernCombat);
        history.setMotion(velocity.getX(), velocity.getY(), velocity.getZ(), !player.isOnGround(),
                player.isSprinting());
        double[] reach = history.reach(profile);
        if (reach == null) {
            data.setForecast(history.forecast(profile, NO_BOXES, NO_BOXES));
            return null;
        }
        Terrain.Boxes boxes = terrain.read(at.getWorld(), reach);
        if (!terrain.canRead(at.getWorld())) {
            return "this server does not tell plugins the shapes of blocks";
        }
        if (boxes == null) {
            return "the victim was too fast, or near a chunk that could not be read";
        }
        data.setForecast(history.forecast(profile, boxes.solids, boxes.specialBlocks));
        return null;
    }

    /** The event's own origin is the last event's end, and small moves have no event. */
    private void onMove(PlayerMoveEvent event) {
        Player player = event.getPlayer();
        PlayerState state = players.find(player);
        Location to = event.getTo();
        if (state == null || to == null || !server.scheduler.owns(player)) {
            return;
        }
        Track track = trackOf(state);
        int tick = player.getTicksLived();
        if (hasPassed(track.checkTick, tick, TICKS_BETWEEN_CHECKS)) {
            track.checkTick = tick;
            track.history = needsHistory(state) ? follow(player, track) : null;
        }
        MovementHistory history = track.history;
        if (history != null) {
            Location from = player.getLocation();
            history.noteMove(from.getX(), from.getY(), from.getZ(), to.getX(), to.getY(), to.getZ(), tick);
        }
    }

    private boolean needsHistory(PlayerState state) {
        Rules rules = config.rules();
        if (rules == null || !rules.canLookAhead) {
            // A rule may still choose another profile, but following one player too many does no harm.
            return chooser.chooseWithoutRules(state).profile.lookAhead > 0;
        }
        return rules.needsEveryMove || chooser.choose(state).profile.lookAhead > 0;
    }

    private MovementHistory follow(Player player, Track track) {
        MovementHistory history = track.history;
        int tick = player.getTicksLived();
        if (history == null || hasPassed(track.pingTick, tick, TICKS_BETWEEN_PINGS)) {
            history = history == null ? new MovementHistory() : history;
            history.notePing(server.entities.pingOf(player), server.tickMilliseconds());
            track.pingTick = tick;
            track.history = history;
        }
        return history;
    }

    private static Track trackOf(PlayerState state) {
        Track track = state.moves;
        if (track == null) {
            track = new Track();
            state.moves = track;
        }
        return track;
    }

    private static boolean hasPassed(int since, int now, int ticks) {
        return Math.abs((long) now - since) >= ticks;
    }
}
