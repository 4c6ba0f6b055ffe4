package net.minecraft.util.io.netty.channel;

import org.nativekb.declarations.Since;

@Since(spigot = "1.7.2", until = "1.8")
public interface ChannelHandler {
}
