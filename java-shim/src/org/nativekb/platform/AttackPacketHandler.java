package org.nativekb.platform;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;
import org.bukkit.entity.Player;

/**
 * Shows one player's attack packets to a receiver on the main thread, just before the server handles them. Only a
 * click that may be early leaves its usual way, and it goes back in where it came out.
 */
final class AttackPacketHandler {
    private static final String NAME = "nativekb_clicks";
    private static final String SERVER_HANDLER = "packet_handler";

    /** About a minute of moves. */
    private static final int PACKETS_UNTIL_IDLE = 1200;

    private final Player player;
    private final Connection connection;
    private final Clicks.Receiver receiver;
    private final HeldSwings swings;
    private final BooleanSupplier isHolding;
    private volatile Object lastSwing;
    private volatile Runnable onIdle;
    private volatile boolean closed;

    AttackPacketHandler(Player player, Connection connection, Clicks.Receiver receiver, HeldSwings swings,
            BooleanSupplier isHolding) {
        this.player = player;
        this.connection = connection;
        this.receiver = receiver;
        this.swings = swings;
        this.isHolding = isHolding;
    }

    /** Returns what closes it. */
    Runnable open(Runnable whenIdle) {
        onIdle = whenIdle;
        onNetworkThread(this::placeHandler);
        return this::close;
    }

    private void close() {
        closed = true;
        swings.forget(player);
        onNetworkThread(this::placeHandler);
    }

    private void onNetworkThread(Runnable task) {
        try {
            connection.channel().eventLoop().execute(task);
        } catch (RejectedExecutionException stopping) {
            closed = true;
        }
    }

    private void placeHandler() {
        ChannelPipeline pipeline = connection.channel().pipeline();
        if (pipeline.get(NAME) != null) {
            pipeline.remove(NAME);
        }
        if (!closed && pipeline.get(SERVER_HANDLER) != null) {
            pipeline.addBefore(SERVER_HANDLER, NAME, new Handler());
        }
    }

    private boolean isNextToServer() {
        List<String> names = connection.channel().pipeline().names();
        return names.indexOf(NAME) + 1 == names.indexOf(SERVER_HANDLER);
    }

    private void receive(Object packet, int targetId) {
        if (closed) {
            putBack(packet);
        } else if (receiver.isEarly(player, targetId)) {
            receiver.hold(player, targetId, () -> replay(packet, targetId), () -> putBack(packet));
            swings.holdNext(player);
        } else {
            deliver(packet, targetId);
        }
    }

    private void deliver(Object packet, int targetId) {
        announce(targetId);
        putBack(packet);
    }

    private void announce(int targetId) {
        swings.forget(player);
        receiver.beforeAttack(player, targetId);
    }

    /** A fork's packet listeners are in that handler. Through the pipeline, the click would lose its turn. */
    private void putBack(Object packet) {
        ChannelPipeline pipeline = connection.channel().pipeline();
        ChannelInboundHandlerAdapter server = (ChannelInboundHandlerAdapter) pipeline.get(SERVER_HANDLER);
        try {
            if (server != null) {
                server.channelRead(pipeline.context(SERVER_HANDLER), packet);
            }
        } catch (Exception failure) {
            throw new IllegalStateException("the server failed on a click", failure);
        }
    }

    private void replay(Object packet, int targetId) {
        deliver(packet, targetId);
        if (lastSwing != null) {
            connection.handleSwing(lastSwing);
        }
    }

    private final class Handler extends ChannelInboundHandlerAdapter {
        private int packetsSinceAttack;

        @Override
        public void channelRead(ChannelHandlerContext context, Object packet) throws IllegalAccessException {
            if (closed || !connection.isAttack(packet)) {
                noteOther(packet);
                context.fireChannelRead(packet);
                return;
            }
            packetsSinceAttack = 0;
            int targetId = connection.targetOf(packet);
            if (isHolding.getAsBoolean() && !isNextToServer()) {
                // An anticheat or NPC plugin has come in behind us, and must still see the packet first.
                placeHandler();
                context.fireChannelRead(packet);
            } else if (isHolding.getAsBoolean() && receiver.mayBeEarly(targetId)) {
                connection.inPacketOrder(() -> receive(packet, targetId));
            } else {
                connection.inPacketOrder(() -> announce(targetId));
                context.fireChannelRead(packet);
            }
        }

        private void noteOther(Object packet) {
            if (ServerFeatures.IS_MODERN && connection.isSwing(packet)) {
                lastSwing = packet;
            }
            if (++packetsSinceAttack == PACKETS_UNTIL_IDLE) {
                onIdle.run();
            }
        }
    }
}
