package net.minecraft.server.v1_8_R3;

public interface IChatBaseComponent {
    String getText();
}
