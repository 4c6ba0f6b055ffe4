package net.minecraft.server.v1_8_R3;

public record ChatComponentText(String getText) implements IChatBaseComponent {
}
