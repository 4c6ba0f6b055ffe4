package net.minecraft.util.io.netty.channel;

import java.util.List;
import org.nativekb.declarations.Since;

@Since(spigot = "1.7.2", until = "1.8")
public interface ChannelPipeline {
    ChannelPipeline addBefore(String baseName, String name, ChannelHandler handler);

    ChannelHandler remove(String name);

    ChannelHandler get(String name);

    List<String> names();
}
