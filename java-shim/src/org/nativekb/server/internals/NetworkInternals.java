package org.nativekb.server.internals;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;
import org.nativekb.diagnosis.Doctor;

/** A player's channel, and the server's queues. Classes go by Spigot's or Mojang's name, and their fields by type. */
public final class NetworkInternals {
    public static final String NO_PACKET_QUEUE = "put its own work among the players' packets, so 'attack-buffer' does "
            + "not work";
    public static final String NO_PROCESS_QUEUE = "act right after the players' packets. A sweep, a hit on a mob and a "
            + "plugin's damage may get weaker knockback";
    private static final byte ACTION_BAR = 2;

    public final Packets packets;

    private final Internals.Handles handles;
    private final Lookup<List<Field>> pathToChannel;
    private final Lookup<Method> packetQueue;
    private final Lookup<Queue<Runnable>> processQueue;

    NetworkInternals(Doctor doctor, Internals.Handles handles) {
        this.handles = handles;
        packets = new Packets(doctor);
        pathToChannel = new Lookup<>(doctor, Doctor.UNSEEN_PACKETS, NetworkInternals::findPathToChannel);
        packetQueue = new Lookup<>(doctor, NO_PACKET_QUEUE, NetworkInternals::findPacketQueue);
        processQueue = new Lookup<>(doctor, NO_PROCESS_QUEUE, NetworkInternals::findProcessQueue);
    }

    /** Netty's channel, which 1.7 has in another package. Null for a plugin's fake player. */
    public Object channelOf(Player player) {
        Object handle = handles.of(player);
        return pathToChannel.use(handle, path -> {
            Object reached = handle;
            for (Field step : path) {
                reached = reached == null ? null : step.get(reached);
            }
            return reached;
        }, null);
    }

    /** For a player who has sent a packet, and so is no fake. */
    public void reportNoChannel(Player player) {
        pathToChannel.report(handles.of(player), "a player has no channel");
    }

    /** From 1.8 to 1.16: the queue in which packets wait for the main thread. Null if there is none. */
    public Executor packetQueueOf(Plugin plugin) {
        Object game = packetQueue.use(plugin.getServer(), any -> gameOf(plugin.getServer()), null);
        return game == null ? null : task -> packetQueue.use(game, post -> post.invoke(game, task), null);
    }

    /** Up to 1.13: its jobs run between the packets and the entities' moves. Null if there is none. */
    public Executor processQueueOf(Plugin plugin) {
        Queue<Runnable> queue = processQueue.get(plugin.getServer());
        return queue == null ? null : queue::add;
    }

    /** The game has the action bar from 1.8, but the API only from 1.9. False where this is not 1.8. */
    public boolean sendToOldActionBar(Player player, String line) {
        try {
            Object handle = handles.of(player);
            Field field = Reflection.fieldOfType(handle.getClass(), "PlayerConnection");
            String game = field.getType().getName().replaceFirst("[^.]*$", "");
            Object text = Class.forName(game + "ChatComponentText").getConstructor(String.class).newInstance(line);
            Object packet = Class.forName(game + "PacketPlayOutChat")
                    .getConstructor(Class.forName(game + "IChatBaseComponent"), byte.class)
                    .newInstance(text, ACTION_BAR);
            field.getType().getMethod("sendPacket", Class.forName(game + "Packet")).invoke(field.get(handle), packet);
            return true;
        } catch (ReflectiveOperationException | RuntimeException otherVersion) {
            return false;
        }
    }

    private static Object gameOf(Object server) throws ReflectiveOperationException {
        return Reflection.call(server, "getServer");
    }

    private static List<Field> findPathToChannel(Object handle) throws NoSuchFieldException {
        Field listener = Reflection.fieldOfType(handle.getClass(), "PlayerConnection", "ServerGamePacketListenerImpl");
        Field manager = Reflection.fieldOfType(listener.getType(), "NetworkManager", "Connection");
        return Arrays.asList(listener, manager, Reflection.fieldOfType(manager.getType(), "Channel"));
    }

    /**
     * WindSpigot has both kinds of queue, and its packets wait in the older one, which gives a future. On 1.16.5 the
     * method of that name only wraps its task.
     */
    private static Method findPacketQueue(Object server) throws ReflectiveOperationException {
        Class<?> game = gameOf(server).getClass();
        try {
            return Reflection.method(game, method -> "postToMainThread".equals(method.getName())
                    && Future.class.isAssignableFrom(method.getReturnType()), "Runnable");
        } catch (NoSuchMethodException newer) {
            Reflection.require(Executor.class.isAssignableFrom(game), "the queue of packets");
            return Executor.class.getMethod("execute", Runnable.class);
        }
    }

    @SuppressWarnings("unchecked")
    private static Queue<Runnable> findProcessQueue(Object server) throws ReflectiveOperationException {
        Object game = gameOf(server);
        return (Queue<Runnable>) Reflection.field(game.getClass(), "processQueue", Queue.class).get(game);
    }
}
