package org.nativekb.platform;

import io.netty.channel.Channel;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import org.bukkit.Server;
import org.bukkit.entity.Player;

/** A player's connection inside a server with Spigot's names for its internals, 1.8 to 1.16. */
final class Connection {
    /** Each makes a class, so the players share them. */
    private static final Map<Method, BiConsumer<Object, Object>> SETTERS = new ConcurrentHashMap<>();

    private final Object gameServer;
    private final BiConsumer<Object, Object> postToMainThread;
    private final Object packetListener;
    private final BiConsumer<Object, Object> handleUseEntity;
    private final Method handleSwing;
    private final Class<?> swingPacket;
    private final Channel channel;
    private final Class<?> useEntityPacket;
    private final Field targetId;
    private final Field action;

    private Connection(Server server, Object packetListener) throws ReflectiveOperationException {
        this.packetListener = packetListener;
        gameServer = server.getClass().getMethod("getServer").invoke(server);
        // WindSpigot has both queues, and its packets wait in the older one.
        Method post = Reflection.method(gameServer.getClass(), "postToMainThread", Runnable.class);
        postToMainThread = SETTERS.computeIfAbsent(post == null && gameServer instanceof Executor
                ? Executor.class.getMethod("execute", Runnable.class)
                : gameServer.getClass().getMethod("postToMainThread", Runnable.class), Accessors::setter);
        Field networkField = packetListener.getClass().getField("networkManager");
        channel = (Channel) fieldOfKind(networkField.getType(), Channel.class).get(networkField.get(packetListener));
        Method useEntity = handlerOf(packetListener.getClass(), "PacketPlayInUseEntity");
        handleUseEntity = SETTERS.computeIfAbsent(useEntity, Accessors::setter);
        handleSwing = handlerOf(packetListener.getClass(), "PacketPlayInArmAnimation");
        swingPacket = handleSwing.getParameterTypes()[0];
        useEntityPacket = useEntity.getParameterTypes()[0];
        targetId = fieldOfKind(useEntityPacket, int.class);
        action = fieldOfKind(useEntityPacket, Enum.class);
    }

    /** Null for a player that a plugin made up, who has no network connection. */
    static Connection of(Server server, Player player) throws ReflectiveOperationException {
        Object entity = player.getClass().getMethod("getHandle").invoke(player);
        Object packetListener = entity.getClass().getField("playerConnection").get(entity);
        Connection connection = packetListener == null ? null : new Connection(server, packetListener);
        return connection == null || connection.channel == null ? null : connection;
    }

    Channel channel() {
        return channel;
    }

    boolean isAttack(Object packet) throws IllegalAccessException {
        return useEntityPacket.isInstance(packet) && "ATTACK".equals(((Enum<?>) action.get(packet)).name());
    }

    boolean isSwing(Object packet) {
        return swingPacket.isInstance(packet);
    }

    int targetOf(Object attack) throws IllegalAccessException {
        return targetId.getInt(attack);
    }

    /** Joins the queue that the player's other packets wait in, so their order holds. */
    void inPacketOrder(Runnable task) {
        postToMainThread.accept(gameServer, task);
    }

    /** The server checks the reach, and fires its usual events. Main thread only. */
    void handleAttack(Object attack) {
        handleUseEntity.accept(packetListener, attack);
    }

    void handleSwing(Object swing) {
        Reflection.call(handleSwing, packetListener, swing);
    }

    /** Obfuscated names differ between builds, and types do not. */
    private static Field fieldOfKind(Class<?> holder, Class<?> kind) throws NoSuchFieldException {
        for (Field field : holder.getDeclaredFields()) {
            if (kind.isAssignableFrom(field.getType())) {
                field.setAccessible(true);
                return field;
            }
        }
        throw new NoSuchFieldException(kind.getSimpleName() + " in " + holder.getName());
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
