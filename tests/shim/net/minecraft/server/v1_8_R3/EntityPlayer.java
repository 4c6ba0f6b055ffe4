package net.minecraft.server.v1_8_R3;

import org.nativekb.host.Bot;
import org.nativekb.host.Host;

public final class EntityPlayer extends EntityHuman {
    public PlayerConnection playerConnection;
    public int ping;

    public EntityPlayer(Host host, Bot player) {
        super(player);
        playerConnection = new PlayerConnection(host, player);
    }

    /** The game hides spectators here. */
    @Override
    public boolean isShownTo(EntityPlayer player) {
        return player != this;
    }
}
