package org.nativekb.platform;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.bukkit.Server;
import org.bukkit.entity.Player;

/** Diverts one player's attack packets to a receiver on the main thread. For servers without Paper's event. */
final class ClickTap {
    private static final String NAME = "nativekb_clicks";
    private static final String SERVER_HANDLER = "packet_handler";

    private final Player player;
    private final Connection connection;
    private final Clicks.Receiver receiver;
    private volatile boolean closed;

    private ClickTap(Player player, Connection connection, Clicks.Receiver receiver) {
        this.player = player;
        this.connection = connection;
        this.receiver = receiver;
    }

    /** Returns what closes it. */
    static Runnable open(Server server, Player player, Clicks.Receiver receiver) throws ReflectiveOperationException {
        Connection connection = Connection.of(server, player);
        if (connection == null) {
            return () -> { };
        }
        ClickTap tap = new ClickTap(player, connection, receiver);
        tap.onNetworkThread(tap::placeHandler);
        return tap::close;
    }

    private void close() {
        closed = true;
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
        Runnable deliver = () -> {
            receiver.lands(player, targetId);
            connection.handle(packet);
        };
        if (closed) {
            connection.handle(packet);
        } else if (!receiver.holds(player, targetId, deliver)) {
            deliver.run();
        }
    }

    private final class Handler extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object packet) throws IllegalAccessException {
            if (closed || !connection.isAttack(packet)) {
                context.fireChannelRead(packet);
            } else if (isNextToServer()) {
                int targetId = connection.targetOf(packet);
                connection.inPacketOrder(() -> receive(packet, targetId));
            } else {
                // An anticheat or NPC plugin has come in behind us, and must still see the packet first.
                placeHandler();
                context.fireChannelRead(packet);
            }
        }
    }
}
