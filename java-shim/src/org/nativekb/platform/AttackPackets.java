package org.nativekb.platform;

import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Clicks from the players' connections, for servers without Paper's event. */
final class AttackPackets implements Clicks {
    private final Plugin plugin;
    private final Receiver receiver;
    private final HeldSwings swings;
    private volatile boolean isHolding;

    AttackPackets(Plugin plugin, Receiver receiver) {
        this.plugin = plugin;
        this.receiver = receiver;
        swings = new HeldSwings(plugin);
    }

    @Override
    public boolean announcesEveryClick() {
        return false;
    }

    /** 1.7 has Netty under another name, and 1.17 took the names of the connection's fields away. */
    @Override
    public boolean canWork() {
        return Reflection.type("io.netty.channel.Channel") != null
                && Reflection.type("net.minecraft.server.network.PlayerConnection") == null;
    }

    @Override
    public void setHolding(boolean isNeeded) {
        isHolding = isNeeded;
        swings.setOn(isNeeded);
    }

    @Override
    public Runnable watch(Player player, Runnable onIdle) throws ReflectiveOperationException {
        Connection connection = Connection.of(plugin.getServer(), player);
        return connection == null ? () -> { }
                : new AttackPacketHandler(player, connection, receiver, swings, () -> isHolding).open(onIdle);
    }
}
