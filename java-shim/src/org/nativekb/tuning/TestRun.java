package org.nativekb.tuning;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Arc;
import org.nativekb.server.Effects;
import org.nativekb.server.Server;

/** One /kb test: applies each predicted hit to a player in turn, and reports how far they really moved. */
final class TestRun implements PlayerTasks.Task {
    private static final int MAX_TICKS_TO_LAND = 60;
    /** A client reports the last small moves of a slide up to 20 ticks late. The rest allows for ping. */
    private static final int GRACE_TICKS = 30;
    private static final int STILL_TICKS = 5;
    private static final int MAX_EXTRA_TICKS = 400;
    /** In one tick. Only a teleport moves a player farther. */
    private static final double MAX_MOVE = 40;
    private static final double TOLERANCE_BLOCKS = 0.1;

    private final Server server;
    private final Player player;
    private final Deque<Arc> arcs;
    private final Consumer<String> output;
    private FlightTracker flight;
    private Location last;
    private int ticksWaited;

    TestRun(Server server, Player player, List<Arc> arcs, Consumer<String> output) {
        this.server = server;
        this.player = player;
        this.arcs = new ArrayDeque<>(arcs);
        this.output = output;
    }

    @Override
    public boolean tick() {
        Arc arc = arcs.element();
        Location at = player.getLocation();
        if (flight != null && Heading.distance(last, at) > MAX_MOVE) {
            output.accept("The test ended early, because " + player.getName() + " was teleported.");
            return false;
        }
        last = at;
        if (flight != null) {
            flight.update(at);
        } else if (player.isOnGround() && !server.entities.isCarried(player)) {
            flight = new FlightTracker(new Heading(at, at.getYaw() + 180 + arc.turn));
        } else {
            return waitForGround();
        }
        push(arc);
        int extra = flight.ticks - arc.ticks;
        if (extra > MAX_EXTRA_TICKS || extra > GRACE_TICKS && flight.stillTicks >= STILL_TICKS && player.isOnGround()) {
            report(arcs.remove());
            flight = null;
            ticksWaited = 0;
        }
        return !arcs.isEmpty();
    }

    private boolean waitForGround() {
        boolean hasTimedOut = server.entities.isCarried(player) || ++ticksWaited > MAX_TICKS_TO_LAND;
        if (hasTimedOut) {
            output.accept(player.getName() + " must stand on the ground for a test. Stop flying or riding first.");
        }
        return !hasTimedOut;
    }

    private void push(Arc arc) {
        for (Arc.Step push : arc.pushes) {
            if (push.tick == flight.ticks) {
                Vector velocity = flight.heading.velocity(push.out, push.up);
                // A move that the server handles after the push could change it before it is sent.
                server.scheduler.afterMoves(player, () -> hit(velocity), () -> { });
            }
        }
    }

    private void hit(Vector velocity) {
        player.setVelocity(velocity);
        Effects.flinch(player);
    }

    private void report(Arc arc) {
        output.accept(arc.profile + " on " + player.getName() + ": " + flight.describe() + ". Predicted: "
                + FlightTracker.describe(arc.slide, arc.height) + ".");
        if (Math.abs(flight.slide - arc.slide) > TOLERANCE_BLOCKS
                || Math.abs(flight.height - arc.height) > TOLERANCE_BLOCKS) {
            output.accept(flight.slide == 0 && flight.height == 0
                    ? "The player did not move. Another plugin may have stopped the knockback."
                    : "Walking, walls, the floor and potion effects change the distance. "
                    + "/kb predict has options for most of them.");
        }
    }
}
