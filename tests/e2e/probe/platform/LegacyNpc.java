package e2e.probe;

import com.mojang.authlib.GameProfile;
import java.util.UUID;
import org.bukkit.Bukkit;
import org.bukkit.Location;
import org.bukkit.entity.Player;

/** A player who never joined, as NPC plugins make one. It has no physics, so its velocity stays as a hit left it. */
final class LegacyNpc {
    private LegacyNpc() {
    }

    static Player spawn(String name, Location location) {
        Object server = Reflect.call(Bukkit.getServer(), "getServer");
        Object world = Reflect.call(location.getWorld(), "getHandle");
        Object hands = Reflect.create(Legacy.gameClass("PlayerInteractManager"), world);
        GameProfile profile = new GameProfile(UUID.randomUUID(), name);
        Object npc = Reflect.create(Legacy.gameClass("EntityPlayer"), server, world, profile, hands);
        Object direction = Legacy.gameClass("EnumProtocolDirection").getEnumConstants()[0];
        Object line = Reflect.create(Legacy.gameClass("NetworkManager"), direction);
        // The connection gives itself to the player.
        Reflect.create(Legacy.gameClass("PlayerConnection"), server, line, npc);
        Reflect.call(npc, "setLocation", location.getX(), location.getY(), location.getZ(), location.getYaw(), 0f);
        if (Legacy.HAS_CHARGE) {
            Reflect.call(npc, "setHeadRotation", location.getYaw());
        }
        Reflect.set(npc, "invulnerableTicks", 0);
        Reflect.set(npc, "onGround", true);
        Reflect.call(world, "addEntity", npc);
        return (Player) Reflect.call(npc, "getBukkitEntity");
    }

    static void remove(Player npc) {
        Reflect.call(Reflect.call(npc.getWorld(), "getHandle"), "removeEntity", Reflect.call(npc, "getHandle"));
    }
}
