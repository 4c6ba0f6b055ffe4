package io.netty.channel;

public abstract class ChannelDuplexHandler implements ChannelInboundHandler {
    public abstract void write(ChannelHandlerContext context, Object message, ChannelPromise promise) throws Exception;

    public abstract void handlerRemoved(ChannelHandlerContext context) throws Exception;
}
