package io.netty.channel;

import java.util.List;

public interface ChannelPipeline {
    ChannelPipeline addBefore(String baseName, String name, ChannelHandler handler);

    ChannelHandler remove(String name);

    ChannelHandler get(String name);

    ChannelHandlerContext context(String name);

    List<String> names();
}
