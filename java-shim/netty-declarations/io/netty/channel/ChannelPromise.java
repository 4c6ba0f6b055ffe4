package io.netty.channel;

public interface ChannelPromise {
}
