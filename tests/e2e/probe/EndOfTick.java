package e2e.probe;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.bukkit.Bukkit;

/**
 * The end of a tick, where no event tells of it. Bukkit's scheduler runs in the middle of a tick, so holding the server
 * there would let a packet slip into the tick that is under way. The server's own list of tickables runs last.
 */
final class EndOfTick {
    /** The interface's name in 1.8, and in 1.12. From 1.14 a tickable is a Runnable. */
    private static final List<String> TICKABLE = Arrays.asList("IUpdatePlayerListBox", "ITickable");

    private EndOfTick() {
    }

    /** Runs the task at the end of every tick, for as long as the server lives. */
    @SuppressWarnings("unchecked")
    static void add(Runnable task) {
        Object server = Reflect.call(Bukkit.getServer(), "getServer");
        Optional<Field> runnables = Reflect.findFieldOfType(Reflect.parent(server, "MinecraftServer"),
                "java.util.List<java.lang.Runnable>");
        if (runnables.isPresent()) {
            ((List<Runnable>) Reflect.read(runnables.get(), server)).add(task);
            return;
        }
        try {
            Method addTickable = findAddTickable(server.getClass());
            Class<?>[] tickable = addTickable.getParameterTypes();
            InvocationHandler onTick = (proxy, method, arguments) -> {
                task.run();
                return null;
            };
            addTickable.invoke(server, Proxy.newProxyInstance(tickable[0].getClassLoader(), tickable, onTick));
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This server has no list of tickables", e);
        }
    }

    /** The method's name is obfuscated, so it is found by its parameter. */
    private static Method findAddTickable(Class<?> serverClass) throws NoSuchMethodException {
        for (Method method : serverClass.getMethods()) {
            if (method.getParameterCount() == 1 && TICKABLE.contains(method.getParameterTypes()[0].getSimpleName())) {
                return method;
            }
        }
        throw new NoSuchMethodException("No method of " + serverClass.getName() + " takes one of " + TICKABLE);
    }
}
