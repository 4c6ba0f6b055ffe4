package org.nativekb.combat;

import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.plugin.RegisteredListener;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Forecast;
import org.nativekb.bridge.Profile;
import org.nativekb.bridge.Trail;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.platform.ServerPing;
import org.nativekb.platform.Terrain;

/** Gathers what the engine predicts a victim from. It listens to moves only while a profile in use needs them. */
final class PingCompensation implements Listener {
    private static final int TICKS_BETWEEN_PINGS = 40;

    private final Context context;
    private final ServerPing serverPing = new ServerPing();
    private final RegisteredListener moves;
    private volatile boolean isOn;
    private volatile Terrain terrain;
    private volatile boolean hasSoughtTerrain;

    PingCompensation(Context context) {
        this.context = context;
        moves = new RegisteredListener(this, (self, event) -> onMove((PlayerMoveEvent) event), EventPriority.MONITOR,
                context.plugin, true);
    }

    synchronized void setNeeded(boolean isNeeded) {
        if (isNeeded && !isOn) {
            PlayerMoveEvent.getHandlerList().register(moves);
        } else if (isOn && !isNeeded) {
            PlayerMoveEvent.getHandlerList().unregister(moves);
        }
        isOn = isNeeded;
    }

    void onTick(Fighter fighter) {
        if (!isOn) {
            fighter.trail = null;
        } else if (fighter.trail == null || fighter.player.getTicksLived() % TICKS_BETWEEN_PINGS == 0) {
            fighter.trail = fighter.trail == null ? new Trail() : fighter.trail;
            fighter.trail.notePing(serverPing.of(fighter.player));
        }
    }

    /** Every velocity packet, whoever made it. Only a player's melee is sent from inside the attack. */
    void onPush(Player player, Vector sent, boolean isInsideAttack) {
        Trail trail = trailOf(player);
        if (trail != null) {
            // 1.8 sends the others at the end of the tick, when the player has aged.
            int tick = player.getTicksLived() - (isInsideAttack || context.game.isModern() ? 0 : 1);
            trail.notePush(sent.getX(), sent.getY(), sent.getZ(), tick, !isInsideAttack);
        }
    }

    /** Null for none, and the report says why. */
    Forecast forecast(Fighter victim, Profile profile, HitReport report) {
        Player player = victim.player;
        Trail trail = victim.trail;
        if (trail == null) {
            return decline(report, "it had only just been switched on");
        }
        if (context.game.isCarried(player)) {
            return decline(report, "the victim was flying, gliding or riding");
        }
        Location at = player.getLocation();
        Vector velocity = player.getVelocity();
        trail.sightPlace(at.getX(), at.getY(), at.getZ(), at.getYaw(), player.getTicksLived(), context.game.isModern());
        trail.sightMotion(velocity.getX(), velocity.getY(), velocity.getZ(), !player.isOnGround(),
                player.isSprinting());
        double[] reach = trail.reach(profile);
        if (reach == null) {
            return trail.forecast(profile, new double[0], new double[0]);
        }
        if (!knowsShapes(at.getWorld())) {
            return decline(report, "this server does not give the shapes of blocks");
        }
        Terrain.Boxes boxes = terrain.read(at.getWorld(), reach);
        return boxes == null ? decline(report, "the victim was too fast, or near a chunk that could not be read")
                : trail.forecast(profile, boxes.solids, boxes.media);
    }

    static Forecast decline(HitReport report, String reason) {
        report.note("Ping: not compensated, as " + reason + ".");
        return null;
    }

    private boolean knowsShapes(World world) {
        if (!hasSoughtTerrain) {
            seekTerrain(world);
        }
        return terrain != null;
    }

    private synchronized void seekTerrain(World world) {
        terrain = Terrain.of(context.scheduler, world);
        if (terrain == null) {
            context.plugin.getLogger().warning("'ping-compensation' cannot work on this server, which does not give "
                    + "the shapes of blocks. Every other key applies.");
        }
        hasSoughtTerrain = true;
    }

    /** The event's own origin is the last event's end, and small moves have no event. */
    private void onMove(PlayerMoveEvent event) {
        Player player = event.getPlayer();
        Trail trail = trailOf(player);
        Location to = event.getTo();
        if (trail != null && to != null) {
            Location from = player.getLocation();
            trail.noteMove(from.getX(), from.getY(), from.getZ(), to.getX(), to.getY(), to.getZ(),
                    player.getTicksLived());
        }
    }

    /** Null on any thread but the player's, since plugins fire made-up events from anywhere. */
    private Trail trailOf(Player player) {
        Fighter fighter = isOn && context.scheduler.owns(player) ? context.fighters.of(player) : null;
        return fighter == null ? null : fighter.trail;
    }
}
