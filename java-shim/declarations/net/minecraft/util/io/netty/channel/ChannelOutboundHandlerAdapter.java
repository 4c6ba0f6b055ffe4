package net.minecraft.util.io.netty.channel;

import org.nativekb.declarations.Since;

@Since(spigot = "1.7.2", until = "1.8")
public abstract class ChannelOutboundHandlerAdapter implements ChannelHandler {
    public abstract void write(ChannelHandlerContext context, Object message, ChannelPromise promise) throws Exception;

    public abstract void handlerRemoved(ChannelHandlerContext context) throws Exception;
}
