package io.netty.channel;

public abstract class ChannelInboundHandlerAdapter implements ChannelHandler {
    public abstract void channelRead(ChannelHandlerContext context, Object message) throws Exception;
}
