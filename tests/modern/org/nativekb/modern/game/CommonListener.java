package org.nativekb.modern.game;

import net.minecraft.server.v1_8_R3.NetworkManager;

/** From 1.20.2 the network manager is a field of this class above PlayerConnection. */
public class CommonListener {
    protected NetworkManager networkManager;
}
