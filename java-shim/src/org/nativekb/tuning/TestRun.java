package org.nativekb.tuning;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Arc;
import org.nativekb.platform.Effects;
import org.nativekb.platform.Scheduler;
import org.nativekb.platform.ServerFeatures;

/** Plays arcs on a player, one after another, and says after each what really happened. */
final class TestRun implements PlayerTasks.Task {
    private static final int MAX_TICKS_TO_LAND = 60;
    /** A client keeps the last bit of a slide to itself for 20 ticks. The rest is for its ping. */
    private static final int LATE_TICKS = 30;
    private static final int STILL_TICKS = 5;
    private static final int MAX_EXTRA_TICKS = 400;
    /** In one tick. Only a teleport moves a player farther. */
    private static final double MAX_MOVE = 40;
    private static final double NOTABLE_BLOCKS = 0.1;

    private final Scheduler scheduler;
    private final Player player;
    private final Deque<Arc> arcs;
    private final Consumer<String> say;
    private Flight flight;
    private Location last;
    private int ticksWaited;

    TestRun(Scheduler scheduler, Player player, List<Arc> arcs, Consumer<String> say) {
        this.scheduler = scheduler;
        this.player = player;
        this.arcs = new ArrayDeque<>(arcs);
        this.say = say;
    }

    @Override
    public boolean tick() {
        Arc arc = arcs.element();
        Location at = player.getLocation();
        if (flight != null && Heading.distance(last, at) > MAX_MOVE) {
            say.accept("The test ended early, because " + player.getName() + " was teleported.");
            return false;
        }
        last = at;
        if (flight != null) {
            flight.note(at);
        } else if (player.isOnGround() && !ServerFeatures.isCarried(player)) {
            flight = new Flight(new Heading(at, at.getYaw() + 180 + arc.turn));
        } else {
            return waitForGround();
        }
        push(arc);
        int extra = flight.ticks - arc.ticks;
        if (extra > MAX_EXTRA_TICKS || extra > LATE_TICKS && flight.stillTicks >= STILL_TICKS && player.isOnGround()) {
            report(arcs.remove());
            flight = null;
            ticksWaited = 0;
        }
        return !arcs.isEmpty();
    }

    private boolean waitForGround() {
        boolean givesUp = ServerFeatures.isCarried(player) || ++ticksWaited > MAX_TICKS_TO_LAND;
        if (givesUp) {
            say.accept(player.getName() + " must stand on the ground for a test. Stop flying or riding first.");
        }
        return !givesUp;
    }

    private void push(Arc arc) {
        for (Arc.Step push : arc.pushes) {
            if (push.tick == flight.ticks) {
                Vector velocity = flight.heading.velocity(push.out, push.up);
                // A move that the server handles after the push could change it before it is sent.
                scheduler.afterMoves(player, () -> hit(velocity), () -> { });
            }
        }
    }

    private void hit(Vector velocity) {
        player.setVelocity(velocity);
        Effects.flinch(player);
    }

    private void report(Arc arc) {
        say.accept(arc.profile + " on " + player.getName() + ": " + flight.figures() + ". Predicted: "
                + Flight.figures(arc.slide, arc.height) + ".");
        if (Math.abs(flight.slide - arc.slide) > NOTABLE_BLOCKS
                || Math.abs(flight.height - arc.height) > NOTABLE_BLOCKS) {
            say.accept(flight.slide == 0 && flight.height == 0
                    ? "The player did not move. Another plugin may have stopped the knockback."
                    : "Walking, walls, the floor and potion effects change the distance. "
                    + "/kb predict has options for most of them.");
        }
    }
}
