package org.nativekb.platform;

import java.lang.reflect.Method;
import java.util.function.Function;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;

/** Finds the game's own object behind a Bukkit entity, world or server. */
final class Handles {
    private static final NamedMethod OF_WORLD = new NamedMethod("getHandle");
    private static final NamedMethod OF_SERVER = new NamedMethod("getServer");
    private static volatile Getter getter;

    private static final class Getter {
        final Class<?> owner;
        final Function<Object, Object> function;

        Getter(Method method) {
            owner = method.getDeclaringClass();
            function = Accessors.getter(method);
        }
    }

    private Handles() {
    }

    /** Null for a plugin's fake entity. */
    static Object of(Entity entity) {
        Getter known = getter == null ? find(entity.getClass()) : getter;
        return known != null && known.owner.isInstance(entity) ? known.function.apply(entity) : null;
    }

    /** Null where the server has no such method. */
    static Object of(World world) {
        return OF_WORLD.callIfPresent(world);
    }

    /** Null where the server has no such method. */
    static Object of(Server server) {
        return OF_SERVER.callIfPresent(server);
    }

    /** The getter of the class that all entities extend. */
    private static Getter find(Class<?> type) {
        Method shared = null;
        for (Class<?> above = type; above != null; above = above.getSuperclass()) {
            Method method = Reflection.method(above, "getHandle");
            shared = method == null ? shared : method;
        }
        getter = shared == null ? null : new Getter(shared);
        return getter;
    }
}
