package net.minecraft.server.v1_8_R3;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.ChannelPromise;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.embedded.EmbeddedChannel;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;

/** The last handler of a real Netty pipeline. The test's thread plays the network thread too. */
public final class NetworkManager extends SimpleChannelInboundHandler<Packet> {
    public Channel channel = new EmbeddedChannel();

    private final Host host;
    private final Bot player;

    public NetworkManager(Host host, Bot player) {
        this.host = host;
        this.player = player;
        channel.pipeline().addLast("encoder", new ChannelOutboundHandlerAdapter() {
            @Override
            public void write(ChannelHandlerContext context, Object packet, ChannelPromise promise) {
                ((Packet) packet).showTo(player);
                promise.setSuccess();
            }
        }).addLast("packet_handler", this);
    }

    /** A write waits behind the event loop's earlier tasks. */
    public void sendPacket(Packet packet) {
        channel.eventLoop().execute(
                () -> channel.writeAndFlush(packet).addListener(ChannelFutureListener.FIRE_EXCEPTION_ON_FAILURE));
        catchUp();
    }

    /** Lets the network thread do all that waits for it. A handler's exception fails the test. */
    public void catchUp() {
        ((EmbeddedChannel) channel).runPendingTasks();
        ((EmbeddedChannel) channel).checkException();
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, Packet packet) {
        if (!host.packetListeners.stream().allMatch(listener -> listener.test(packet))) {
            return;
        }
        Runnable job = () -> packet.arriveAt(player.connection);
        if (isOnNetworkThread()) {
            host.queuePacket(player, job);
        } else {
            job.run();
        }
    }

    /** A real pipeline calls its handlers on that thread, whichever thread gave it the packet. */
    private static boolean isOnNetworkThread() {
        return StackWalker.getInstance().walk(frames -> frames.anyMatch(
                frame -> "io.netty.channel.AbstractChannelHandlerContext".equals(frame.getClassName())));
    }
}
