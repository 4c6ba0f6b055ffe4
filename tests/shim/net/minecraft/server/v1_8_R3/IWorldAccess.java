package net.minecraft.server.v1_8_R3;

public interface IWorldAccess {
    void a(String sound);
}
