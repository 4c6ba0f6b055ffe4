package org.nativekb.platform;

import io.netty.channel.Channel;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import org.bukkit.Server;
import org.bukkit.entity.Player;

/** A player's connection inside a server with Spigot's names for its internals, 1.8 to 1.16. */
final class Connection {
    /** By the class of the packet listener, which a plugin may extend. */
    private static final Map<Class<?>, Members> MEMBERS = new ConcurrentHashMap<>();
    private static volatile Field playerConnection;

    private final Members members;
    private final Object gameServer;
    private final Object packetListener;
    private final Channel channel;

    /** The server's methods and fields that a connection needs. All players share them. */
    private static final class Members {
        final BiConsumer<Object, Object> postToMainThread;
        final BiConsumer<Object, Object> handleSwing;
        final Class<?> useEntityPacket;
        final Class<?> swingPacket;
        final Field networkManager;
        final Field channel;
        final Field targetId;
        final Field action;

        Members(Class<?> gameServer, Class<?> packetListener) throws ReflectiveOperationException {
            // WindSpigot has both queues, and its packets wait in the older one, which gives a future.
            // On 1.16.5 the method of that name only wraps its task.
            Method named = Reflection.method(gameServer, "postToMainThread", Runnable.class);
            Method post = named != null && Future.class.isAssignableFrom(named.getReturnType()) ? named : null;
            if (post == null && !Executor.class.isAssignableFrom(gameServer)) {
                throw new NoSuchMethodException("a queue of tasks in " + gameServer.getName());
            }
            postToMainThread = post == null ? (server, task) -> ((Executor) server).execute((Runnable) task)
                    : Accessors.setter(post);
            Method useEntity = handlerOf(packetListener, "PacketPlayInUseEntity");
            Method swing = handlerOf(packetListener, "PacketPlayInArmAnimation");
            handleSwing = Accessors.setter(swing);
            useEntityPacket = useEntity.getParameterTypes()[0];
            swingPacket = swing.getParameterTypes()[0];
            networkManager = packetListener.getField("networkManager");
            channel = fieldOfType(networkManager.getType(), Channel.class);
            targetId = fieldOfType(useEntityPacket, int.class);
            action = fieldOfType(useEntityPacket, Enum.class);
        }
    }

    private Connection(Object gameServer, Object packetListener) throws ReflectiveOperationException {
        this.gameServer = gameServer;
        this.packetListener = packetListener;
        if (!MEMBERS.containsKey(packetListener.getClass())) {
            MEMBERS.put(packetListener.getClass(), new Members(gameServer.getClass(), packetListener.getClass()));
        }
        members = MEMBERS.get(packetListener.getClass());
        channel = (Channel) members.channel.get(members.networkManager.get(packetListener));
    }

    /** Null for a plugin's fake player, who has no network connection. */
    static Connection of(Server server, Player player) throws ReflectiveOperationException {
        Object entity = Handles.of(player);
        Object gameServer = Handles.of(server);
        if (entity == null || gameServer == null) {
            throw new NoSuchMethodException("getHandle or getServer");
        }
        Field known = playerConnection;
        if (known == null || !known.getDeclaringClass().isInstance(entity)) {
            known = entity.getClass().getField("playerConnection");
            playerConnection = known;
        }
        Object packetListener = known.get(entity);
        Connection connection = packetListener == null ? null : new Connection(gameServer, packetListener);
        return connection == null || connection.channel == null ? null : connection;
    }

    Channel channel() {
        return channel;
    }

    boolean isAttack(Object packet) throws IllegalAccessException {
        return members.useEntityPacket.isInstance(packet)
                && "ATTACK".equals(((Enum<?>) members.action.get(packet)).name());
    }

    boolean isSwing(Object packet) {
        return members.swingPacket.isInstance(packet);
    }

    int targetOf(Object attack) throws IllegalAccessException {
        return members.targetId.getInt(attack);
    }

    /** Joins the queue that the player's other packets wait in, so their order holds. */
    void inPacketOrder(Runnable task) {
        members.postToMainThread.accept(gameServer, task);
    }

    /** Main thread only. */
    void handleSwing(Object swing) {
        members.handleSwing.accept(packetListener, swing);
    }

    /** Obfuscated names differ between builds, and types do not. */
    private static Field fieldOfType(Class<?> holder, Class<?> type) throws NoSuchFieldException {
        for (Field field : holder.getDeclaredFields()) {
            if (type.isAssignableFrom(field.getType())) {
                field.setAccessible(true);
                return field;
            }
        }
        throw new NoSuchFieldException(type.getSimpleName() + " in " + holder.getName());
    }

    private static Method handlerOf(Class<?> listener, String packet) throws NoSuchMethodException {
        for (Method method : listener.getMethods()) {
            if (method.getParameterCount() == 1 && packet.equals(method.getParameterTypes()[0].getSimpleName())) {
                return method;
            }
        }
        throw new NoSuchMethodException("a handler of " + packet + " in " + listener.getName());
    }
}
