package org.nativekb.host;

import java.util.ArrayDeque;
import java.util.Queue;
import org.bukkit.Location;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.util.Vector;

/** A bot's game client, which moves along z and presses no key. Its moves reach the server some ticks late. */
public final class Client {
    private record Move(double y, double z, boolean onGround) {
    }

    public int lag;
    public boolean onGround;

    private final Host host;
    private final Bot bot;
    private final Queue<Move> onTheirWay = new ArrayDeque<>();
    private int packetsTaken;
    private double y;
    private double z;
    private double vy = Mob.AT_REST.getY();
    private double vz;

    /** It starts where the bot is. */
    public Client(Host host, Bot bot, int lag) {
        this.host = host;
        this.bot = bot;
        this.lag = lag;
        y = bot.y;
        z = bot.z;
        onGround = bot.onGround;
        packetsTaken = bot.packets.size();
    }

    /** Runs the host too. The attacker, unless null, clicks in the last of the ticks, after the bot's move. */
    public void run(int ticks, Bot attacker) {
        for (int tick = 1; tick <= ticks; tick++) {
            step();
            if (onTheirWay.size() > lag) {
                Move move = onTheirWay.remove();
                bot.send((Runnable) () -> arrive(move));
            }
            if (tick == ticks && attacker != null) {
                attacker.click(bot);
            }
            host.run(1);
        }
    }

    private void step() {
        for (; packetsTaken < bot.packets.size(); packetsTaken++) {
            String[] axes = bot.packets.get(packetsTaken).split(",");
            vy = Integer.parseInt(axes[1]) / 8000.0;
            vz = Integer.parseInt(axes[2]) / 8000.0;
        }
        double drag = onGround ? 0.546 : 0.91;
        double floor = land().floorUnder(y, z);
        vy = Math.abs(vy) < 0.005 ? 0 : vy;
        onGround = y + vy < floor;
        y = onGround ? floor : y + vy;
        z += vz;
        vy = afterGravity(onGround ? 0 : vy);
        vz *= drag;
        onTheirWay.add(new Move(y, z, onGround));
    }

    /** As 1.8 does: the event, a step of the server's own velocity, then any rise from the ground as a jump. */
    private void arrive(Move move) {
        if (Math.hypot(move.y - bot.y, move.z - bot.z) > 1 / 16.0) {
            host.events.fire(new PlayerMoveEvent(bot, new Location(land(), bot.x, move.y, move.z, 0, 0)));
        }
        double copy = Math.abs(bot.velocity.getY()) < 0.005 ? 0 : bot.velocity.getY();
        boolean lands = bot.y + copy < land().floorUnder(bot.y, bot.z);
        double drag = bot.onGround ? 0.546 : 0.91;
        bot.velocity = new Vector(0, lands && move.y > bot.y ? 0.42f : afterGravity(lands ? 0 : copy),
                bot.velocity.getZ() * drag);
        bot.y = move.y;
        bot.z = move.z;
        bot.onGround = move.onGround;
    }

    private Land land() {
        return (Land) bot.getLocation().getWorld();
    }

    private static double afterGravity(double speed) {
        return (speed - 0.08) * 0.98f;
    }
}
