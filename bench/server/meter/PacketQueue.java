package e2e.probe;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.bukkit.Bukkit;
import org.bukkit.entity.Player;

/** The queue in which a player's packets wait for the main thread. */
final class PacketQueue {
    private PacketQueue() {
    }

    /** Returns what puts the task into that queue. Run it on the network thread. */
    static Runnable posterOf(Player player, Runnable task) {
        Object server = Reflect.call(Bukkit.getServer(), "getServer");
        if (Internals.has(server, "packetProcessor")) {
            return posterAsPacket(Reflect.call(server, "packetProcessor"), Internals.packetListener(player), task);
        }
        Method post = Internals.method(server, Internals.has(server, "postToMainThread") ? "postToMainThread"
                : "executeIfPossible", 1);
        return () -> Internals.invoke(post, server, task);
    }

    /** The newest servers queue only packets, so the task poses as one. */
    private static Runnable posterAsPacket(Object processor, Object listener, Runnable task) {
        Method schedule = Internals.method(processor, "scheduleIfPossible", 2);
        Class<?> packetType = schedule.getParameterTypes()[1];
        InvocationHandler handler = (proxy, method, arguments) -> {
            if (!"handle".equals(method.getName())) {
                throw new UnsupportedOperationException(method.getName());
            }
            task.run();
            return null;
        };
        Object packet = Proxy.newProxyInstance(packetType.getClassLoader(), new Class<?>[] {packetType}, handler);
        return () -> Internals.invoke(schedule, processor, listener, packet);
    }
}
