package org.nativekb.modern.game;

import net.minecraft.server.v1_8_R3.Packet;
import org.nativekb.host.Bot;

/** From 1.19.4. It is opened nearer to the socket than the server's handler. */
public abstract class BundlePacket implements Packet {
    private final Iterable<Packet> packets;

    protected BundlePacket(Iterable<Packet> packets) {
        this.packets = packets;
    }

    public final Iterable<Packet> subPackets() {
        return packets;
    }

    @Override
    public void showTo(Bot player) {
        packets.forEach(packet -> packet.showTo(player));
    }
}
