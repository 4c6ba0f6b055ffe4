package org.nativekb.host;

import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayDeque;
import java.util.Queue;

/** The shapes that the plugin finds by reflection inside a 1.8 server, around a real Netty pipeline. */
public final class Internals {
    public enum Action {
        INTERACT, ATTACK
    }

    public static final class PacketPlayInUseEntity {
        private final int target;
        private final Action action;

        public PacketPlayInUseEntity(int target, Action action) {
            this.target = target;
            this.action = action;
        }
    }

    public static final class PacketPlayInArmAnimation {
    }

    public interface IWorldAccess {
        void a(String sound);
    }

    public static final class MinecraftServer {
        final Queue<Runnable> jobs = new ArrayDeque<>();

        public void postToMainThread(Runnable job) {
            jobs.add(job);
        }
    }

    public static final class NetworkManager {
        private final Channel channel = new EmbeddedChannel();
    }

    public static final class PlayerConnection {
        public final NetworkManager networkManager = new NetworkManager();
        private final Host host;
        private final Bot player;

        PlayerConnection(Host host, Bot player) {
            this.host = host;
            this.player = player;
            networkManager.channel.pipeline().addLast("packet_handler", new ChannelInboundHandlerAdapter() {
                @Override
                public void channelRead(ChannelHandlerContext context, Object packet) {
                    host.getServer().postToMainThread(packet instanceof Runnable ? (Runnable) packet
                            : () -> handle((PacketPlayInUseEntity) packet));
                }
            });
        }

        public void handle(PacketPlayInArmAnimation packet) {
            player.charge = 0;
        }

        public void handle(PacketPlayInUseEntity packet) {
            host.entities.stream().filter(entity -> entity.getEntityId() == packet.target)
                    .filter(target -> packet.action == Action.ATTACK).findFirst()
                    .ifPresent(target -> host.game.attack(player, target));
        }
    }

    /** Also its own attribute map, and the attribute in that. */
    public static class Entity {
        public boolean velocityChanged;

        private final Mob mob;

        Entity(Mob mob) {
            this.mob = mob;
        }

        Land world() {
            return mob.getWorld();
        }

        public Land.AxisAlignedBB getBoundingBox() {
            return new Land.AxisAlignedBB(mob.x - 0.3, mob.y, mob.z - 0.3, mob.x + 0.3, mob.y + 1.8, mob.z + 0.3);
        }

        public Entity getAttributeMap() {
            return this;
        }

        public Entity a(String attribute) {
            return "generic.knockbackResistance".equals(attribute) ? this : null;
        }

        public double getValue() {
            return mob.resistance;
        }
    }

    public static final class EntityPlayer extends Entity {
        public final PlayerConnection playerConnection;
        public int ping;

        EntityPlayer(Host host, Bot player) {
            super(player);
            playerConnection = new PlayerConnection(host, player);
        }

        public EmbeddedChannel channel() {
            return (EmbeddedChannel) playerConnection.networkManager.channel;
        }
    }

    private Internals() {
    }
}
