package org.nativekb.server.network;

import java.util.List;
import net.minecraft.util.io.netty.channel.Channel;
import net.minecraft.util.io.netty.channel.ChannelHandlerContext;
import net.minecraft.util.io.netty.channel.ChannelOutboundHandlerAdapter;
import net.minecraft.util.io.netty.channel.ChannelPromise;
import org.bukkit.entity.Player;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.server.Server;

/** A connection on 1.7, which has Netty in another package. Its clicks are not read. */
final class RelocatedConnection extends Connection {
    private final Channel channel;
    private final Handler handler = new Handler();

    private RelocatedConnection(Server server, Doctor doctor, Player player, Channel channel) {
        super(server, doctor, player);
        this.channel = channel;
    }

    static Connection of(Server server, Doctor doctor, Player player, Object channel) {
        return new RelocatedConnection(server, doctor, player, (Channel) channel);
    }

    @Override
    public void putBack(Object packet) {
        throw new IllegalStateException("no packet is taken on 1.7");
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
        channel.pipeline().addBefore(SERVER_HANDLER, HANDLER, handler);
    }

    @Override
    void removeHandler() {
        if (channel.pipeline().get(HANDLER) == handler) {
            channel.pipeline().remove(HANDLER);
        }
    }

    private final class Handler extends ChannelOutboundHandlerAdapter {
        @Override
        public void write(ChannelHandlerContext context, Object packet, ChannelPromise promise) {
            onWrite(packet);
            context.write(packet, promise);
        }

        @Override
        public void handlerRemoved(ChannelHandlerContext context) {
            onRemoved();
        }
    }
}
