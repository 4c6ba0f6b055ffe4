package net.minecraft.server.v1_8_R3;

import org.nativekb.host.Bot;
import org.nativekb.host.Host;

public final class PlayerConnection {
    public final NetworkManager networkManager;

    private final Host host;
    private final Bot player;

    public PlayerConnection(Host host, Bot player) {
        this.host = host;
        this.player = player;
        networkManager = new NetworkManager(host, player);
    }

    /** For the stand-in, since the field is not public on every server. */
    public NetworkManager network() {
        return networkManager;
    }

    public void sendPacket(Packet packet) {
        networkManager.sendPacket(packet);
    }

    public void a(PacketPlayInArmAnimation packet) {
        host.game.swing(player);
    }

    public void a(PacketPlayInUseEntity packet) {
        host.entities.stream().filter(target -> !player.isDead() && packet.attacks(target)).findFirst()
                .ifPresent(target -> host.game.attack(player, target));
    }
}
