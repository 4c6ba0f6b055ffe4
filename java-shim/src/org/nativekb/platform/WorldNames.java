package org.nativekb.platform;

import java.lang.reflect.Method;
import org.bukkit.World;

/** Names a world for the engine. */
public final class WorldNames {
    private static final Method KEY = Reflection.method(World.class, "getKey");

    private WorldNames() {
    }

    /** Its name and, where the server has one, its namespaced key on a second line. */
    public static String of(World world) {
        return KEY == null ? world.getName() : world.getName() + "\n" + Reflection.call(KEY, world);
    }
}
