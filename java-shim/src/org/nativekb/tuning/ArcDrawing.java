package org.nativekb.tuning;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Arc;
import org.nativekb.server.Effects;

/** Arcs in particles, side by side in front of a player. They stay long enough to walk around them. */
final class ArcDrawing implements PlayerTasks.Task {
    private static final int TICKS = 160;
    /** A flame lasts longer than this, so each tick draws only some of them. */
    private static final int REDRAW_TICKS = 10;
    private static final double BLOCKS_AHEAD = 2;
    private static final double BLOCKS_APART = 1;
    /** Particles at the feet would be in the floor. */
    private static final double HEIGHT_OFFSET = 0.1;
    private static final double RING_RADIUS = 0.3;

    private final Player player;
    private final List<Arc> arcs;
    private Heading view;
    private int tick;

    ArcDrawing(Player player, List<Arc> arcs) {
        this.player = player;
        this.arcs = arcs;
    }

    @Override
    public boolean tick() {
        if (view == null) {
            Location at = player.getLocation();
            view = new Heading(at, at.getYaw());
        } else if (player.getWorld() != view.origin.getWorld()) {
            return false;
        }
        int phase = tick % REDRAW_TICKS;
        for (int lane = 0; lane < arcs.size(); lane++) {
            Arc arc = arcs.get(lane);
            Location start = view.place(BLOCKS_AHEAD, HEIGHT_OFFSET, (lane - (arcs.size() - 1) / 2.0) * BLOCKS_APART);
            draw(arc, new Heading(start, view.origin.getYaw() + arc.turn), phase);
        }
        return ++tick < TICKS;
    }

    private void draw(Arc arc, Heading direction, int phase) {
        for (int index = phase; index < arc.points.size(); index += REDRAW_TICKS) {
            Arc.Step point = arc.points.get(index);
            Effects.show(player, Effects.Mark.FLAME, direction.place(point.out, point.up, 0));
        }
        Heading ringDirection = new Heading(direction.place(arc.slide, 0, 0), 360.0 * phase / REDRAW_TICKS);
        Effects.show(player, Effects.Mark.GREEN_SPARK, ringDirection.place(RING_RADIUS, 0, 0));
    }
}
