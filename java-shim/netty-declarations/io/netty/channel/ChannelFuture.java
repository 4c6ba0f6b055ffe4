package io.netty.channel;

public interface ChannelFuture {
}
