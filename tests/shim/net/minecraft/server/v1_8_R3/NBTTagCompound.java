package net.minecraft.server.v1_8_R3;

public final class NBTTagCompound {
}
