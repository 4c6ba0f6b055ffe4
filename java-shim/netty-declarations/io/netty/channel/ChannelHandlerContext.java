package io.netty.channel;

public interface ChannelHandlerContext {
    ChannelFuture write(Object message, ChannelPromise promise);

    ChannelHandlerContext fireChannelRead(Object message);

    ChannelHandler handler();
}
