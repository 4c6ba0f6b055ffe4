package net.minecraft.server.v1_8_R3;

import org.nativekb.host.Mob;

public final class PacketPlayInUseEntity implements Packet {
    public enum EnumEntityUseAction {
        INTERACT, ATTACK
    }

    private final int a;
    private final EnumEntityUseAction action;

    public PacketPlayInUseEntity(int target, EnumEntityUseAction action) {
        a = target;
        this.action = action;
    }

    public boolean attacks(Mob target) {
        return action == EnumEntityUseAction.ATTACK && a == target.getEntityId();
    }

    @Override
    public void arriveAt(PlayerConnection connection) {
        connection.a(this);
    }
}
