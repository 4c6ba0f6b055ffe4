package org.nativekb.platform;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelPipeline;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.bukkit.Server;
import org.bukkit.entity.Player;

/** Diverts one player's attack packets to a receiver on the main thread. An early click fires no Bukkit event. */
public final class ClickTap implements AutoCloseable {
    private static final String NAME = "nativekb_clicks";
    private static final String SERVER_HANDLER = "packet_handler";

    private final Connection connection;
    private final Consumer<Click> receiver;
    private volatile boolean closed;

    private ClickTap(Connection connection, Consumer<Click> receiver) {
        this.connection = connection;
        this.receiver = receiver;
    }

    /** Null for a player with no network connection. Throws on a server whose internals are not 1.8's. */
    public static ClickTap open(Server server, Player player, Consumer<Click> receiver)
            throws ReflectiveOperationException {
        Connection connection = Connection.of(server, player);
        if (connection == null) {
            return null;
        }
        ClickTap tap = new ClickTap(connection, receiver);
        tap.onNetworkThread(tap::placeHandler);
        return tap;
    }

    @Override
    public void close() {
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

    private void receive(Click click) {
        if (closed) {
            click.deliver();
        } else {
            receiver.accept(click);
        }
    }

    private final class Handler extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object packet) throws IllegalAccessException {
            if (closed || !connection.isAttack(packet)) {
                context.fireChannelRead(packet);
            } else if (isNextToServer()) {
                Click click = new Click(connection, packet, connection.targetOf(packet));
                connection.inPacketOrder(() -> receive(click));
            } else {
                // An anticheat or NPC plugin has come in behind us, and must still see the packet first.
                placeHandler();
                context.fireChannelRead(packet);
            }
        }
    }
}
