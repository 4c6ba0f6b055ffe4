package net.minecraft.server.v1_8_R3;

public final class PacketPlayInArmAnimation implements Packet {
    @Override
    public void arriveAt(PlayerConnection connection) {
        connection.a(this);
    }
}
