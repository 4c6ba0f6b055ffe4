package net.minecraft.server.network;

/** Spigot has it here from 1.17, when the names of its fields went. */
public class PlayerConnection {
}
