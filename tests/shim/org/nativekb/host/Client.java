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
    private final Queue<Move> delayedMoves = new ArrayDeque<>();
    private final Body body;
    private int packetsTaken;

    /** It starts where the bot is. */
    public Client(Host host, Bot bot, int lag) {
        this.host = host;
        this.bot = bot;
        this.lag = lag;
        body = new Body(bot);
        body.velocityY = Mob.AT_REST.getY();
        body.velocityZ = 0;
        onGround = bot.onGround;
        packetsTaken = bot.packets.size();
    }

    /** Runs the host too. The attacker, unless null, clicks in the last of the ticks, after the bot's move. */
    public void run(int ticks, Bot attacker) {
        for (int tick = 1; tick <= ticks; tick++) {
            step();
            if (delayedMoves.size() > lag) {
                Move move = delayedMoves.remove();
                bot.sendAction(() -> arrive(move));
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
            body.velocityY = Integer.parseInt(axes[1]) / 8000.0;
            body.velocityZ = Integer.parseInt(axes[2]) / 8000.0;
        }
        body.step(land());
        onGround = body.onGround;
        delayedMoves.add(new Move(body.y, body.z, onGround));
    }

    /** As 1.8 does: the event, a step of the server's own velocity, then any rise from the ground as a jump. */
    private void arrive(Move move) {
        if (Math.hypot(move.y - bot.y, move.z - bot.z) > 1 / 16.0) {
            host.events.fire(new PlayerMoveEvent(bot, new Location(land(), bot.x, move.y, move.z, 0, 0)));
        }
        Body copy = new Body(bot);
        copy.step(land());
        bot.velocity = new Vector(0, copy.onGround && move.y > bot.y ? 0.42f : copy.velocityY, copy.velocityZ);
        bot.y = move.y;
        bot.z = move.z;
        bot.onGround = move.onGround;
    }

    private Land land() {
        return (Land) bot.getLocation().getWorld();
    }
}
