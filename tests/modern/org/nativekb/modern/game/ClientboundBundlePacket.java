package org.nativekb.modern.game;

import net.minecraft.server.v1_8_R3.Packet;

public final class ClientboundBundlePacket extends BundlePacket {
    public ClientboundBundlePacket(Iterable<Packet> packets) {
        super(packets);
    }
}
