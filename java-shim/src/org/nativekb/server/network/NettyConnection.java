package org.nativekb.server.network;

import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandler;
import io.netty.channel.ChannelPromise;
import java.util.List;
import org.bukkit.entity.Player;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.server.Server;

/** A connection from 1.8. */
final class NettyConnection extends Connection {
    private final Channel channel;
    private Handler handler;

    private NettyConnection(Server server, Doctor doctor, Player player, Channel channel) {
        super(server, doctor, player);
        this.channel = channel;
    }

    static Connection of(Server server, Doctor doctor, Player player, Object channel) {
        return new NettyConnection(server, doctor, player, (Channel) channel);
    }

    @Override
    public void putBack(Object packet) {
        ChannelHandlerContext context = channel.pipeline().context(SERVER_HANDLER);
        try {
            if (context != null) {
                ((ChannelInboundHandler) context.handler()).channelRead(context, packet);
            }
        } catch (Exception failure) {
            throw new IllegalStateException("the server failed on a click", failure);
        }
    }

    @Override
    void execute(Runnable task) {
        channel.eventLoop().execute(task);
    }

    @Override
    boolean isOpen() {
        return channel.isOpen();
    }

    @Override
    List<String> handlerNames() {
        return channel.pipeline().names();
    }

    @Override
    void addHandler() {
        if (channel.pipeline().get(HANDLER) != null) {
            channel.pipeline().remove(HANDLER);
        }
        handler = new Handler();
        channel.pipeline().addBefore(SERVER_HANDLER, HANDLER, handler);
    }

    @Override
    void removeHandler() {
        if (handler != null && channel.pipeline().get(HANDLER) == handler) {
            channel.pipeline().remove(HANDLER);
        }
    }

    private final class Handler extends ChannelDuplexHandler {
        @Override
        public void write(ChannelHandlerContext context, Object packet, ChannelPromise promise) {
            onWrite(packet);
            context.write(packet, promise);
        }

        @Override
        public void channelRead(ChannelHandlerContext context, Object packet) {
            if (!takes(packet)) {
                context.fireChannelRead(packet);
            }
            afterRead();
        }

        @Override
        public void handlerRemoved(ChannelHandlerContext context) {
            onRemoved();
        }
    }
}
