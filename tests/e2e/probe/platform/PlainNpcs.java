package e2e.probe;

import com.mojang.authlib.GameProfile;
import java.util.UUID;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.entity.Player;

/** The game's own player on a connection to nowhere, from 1.8 to 1.20.1. From 1.17 it needs Mojang's names. */
final class PlainNpcs implements Npcs {
    private static final String MOJANG_PLAYER = "net.minecraft.server.level.ServerPlayer";

    private final Object server = Reflect.call(Bukkit.getServer(), "getServer");
    private final boolean hasMojangNames = Reflect.exists(MOJANG_PLAYER);

    @Override
    public Player spawn(String name, Location location) {
        Object world = Reflect.call(location.getWorld(), "getHandle");
        GameProfile profile = new GameProfile(UUID.randomUUID(), name);
        Object npc = hasMojangNames ? withMojangNames(world, profile, location)
                : withSpigotNames(world, profile, location);
        return (Player) Reflect.call(npc, "getBukkitEntity");
    }

    @Override
    public void remove(Player npc) {
        Object handle = Reflect.call(npc, "getHandle");
        if (hasMojangNames) {
            Reflect.call(handle, "discard");
        } else {
            Reflect.call(Reflect.call(npc.getWorld(), "getHandle"), "removeEntity", handle);
        }
    }

    private Object withSpigotNames(Object world, Object profile, Location at) {
        Object hands = Reflect.create(Reflect.gameClass("PlayerInteractManager"), world);
        Object npc = Reflect.create(Reflect.gameClass("EntityPlayer"), server, world, profile, hands);
        connect(npc, Reflect.gameClass("NetworkManager"), Reflect.gameClass("PlayerConnection"));
        Reflect.call(npc, "setLocation", at.getX(), at.getY(), at.getZ(), at.getYaw(), 0f);
        if (Reflect.has(npc, "setHeadRotation")) {
            Reflect.call(npc, "setHeadRotation", at.getYaw());
        }
        Reflect.set(npc, "invulnerableTicks", 0);
        Reflect.set(npc, "onGround", true);
        Reflect.call(world, "addEntity", npc);
        return npc;
    }

    private Object withMojangNames(Object world, Object profile, Location at) {
        Object npc = Reflect.create(Reflect.type(MOJANG_PLAYER), server, world, profile);
        connect(npc, Reflect.type("net.minecraft.network.Connection"),
                Reflect.type("net.minecraft.server.network.ServerGamePacketListenerImpl"));
        Reflect.call(npc, "absMoveTo", at.getX(), at.getY(), at.getZ(), at.getYaw(), 0f);
        Reflect.call(npc, "setYHeadRot", at.getYaw());
        Reflect.set(npc, "spawnInvulnerableTime", 0);
        Reflect.call(npc, "setOnGround", true);
        Reflect.call(world, "addNewPlayer", npc);
        return npc;
    }

    /** The listener gives itself to the player. */
    private void connect(Object npc, Class<?> lineType, Class<?> listenerType) {
        Object direction = lineType.getConstructors()[0].getParameterTypes()[0].getEnumConstants()[0];
        Reflect.create(listenerType, server, Reflect.create(lineType, direction), npc);
    }
}
