package e2e.probe;

import com.mojang.authlib.GameProfile;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.UUID;
import net.minecraft.network.protocol.Packet;
import net.minecraft.network.protocol.PacketFlow;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ClientInformation;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.server.network.CommonListenerCookie;
import net.minecraft.server.network.ServerGamePacketListenerImpl;
import net.minecraft.world.damagesource.DamageSource;
import net.minecraft.world.entity.Entity;
import org.bukkit.Location;
import org.bukkit.craftbukkit.CraftWorld;
import org.bukkit.craftbukkit.entity.CraftPlayer;
import org.bukkit.entity.Player;

/** From 1.21.2, on a server with Mojang's names. The game's own player cannot be hurt until a client has loaded. */
final class SubclassNpcs implements Npcs {
    @Override
    public Player spawn(String name, Location location) {
        ServerLevel level = ((CraftWorld) location.getWorld()).getHandle();
        Npc npc = new Npc(level.getServer(), level, new GameProfile(UUID.randomUUID(), name));
        npc.setPos(location.getX(), location.getY(), location.getZ());
        npc.setYRot(location.getYaw());
        npc.setYHeadRot(location.getYaw());
        npc.setOnGround(true);
        level.addNewPlayer(npc);
        return npc.getBukkitEntity();
    }

    @Override
    public void remove(Player npc) {
        ServerLevel level = ((CraftWorld) npc.getWorld()).getHandle();
        level.removePlayerImmediately(((CraftPlayer) npc).getHandle(), Entity.RemovalReason.DISCARDED);
    }

    private static final class Npc extends ServerPlayer {
        Npc(MinecraftServer server, ServerLevel level, GameProfile profile) {
            super(server, level, profile, ClientInformation.createDefault());
            // In 26.1 a player inherits another type called Connection.
            net.minecraft.network.Connection line = new net.minecraft.network.Connection(PacketFlow.SERVERBOUND);
            line.channel = new EmbeddedChannel();
            CommonListenerCookie cookie = CommonListenerCookie.createInitial(profile, false);
            connection = new ServerGamePacketListenerImpl(server, line, this, cookie) {
                @Override
                public void send(Packet<?> packet) {
                    // Nobody listens.
                }

                public boolean hasClientLoaded() {
                    return true;
                }
            };
        }

        /** The game asks the player in 1.21.4, and the connection in 26.1. */
        public boolean hasClientLoaded() {
            return true;
        }

        /** The server takes a push back once it has sent it to a client, so NPC plugins stop it from sending. */
        @Override
        public boolean hurtServer(ServerLevel level, DamageSource source, float amount) {
            boolean wasHurt = super.hurtServer(level, source, amount);
            hurtMarked = false;
            return wasHurt;
        }
    }
}
