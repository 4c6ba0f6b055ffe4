package org.nativekb.platform;

import java.lang.reflect.Method;
import org.bukkit.Server;
import org.bukkit.World;

/** Names a world for the engine. */
public final class WorldNames {
    private static final Method KEY = Reflection.method(World.class, "getKey");

    /** Only the server's thread may list the worlds. It first does so as the plugin starts. */
    private static volatile String mainWorld = "world";

    private WorldNames() {
    }

    /** Its name, and its namespaced key on a second line. */
    public static String of(Server server, World world) {
        return world.getName() + "\n" + (KEY == null ? keyOf(server, world.getName()) : Reflection.call(KEY, world));
    }

    /** The key that a newer server would give it. */
    private static String keyOf(Server server, String name) {
        if (server.isPrimaryThread()) {
            mainWorld = server.getWorlds().get(0).getName();
        }
        String main = mainWorld;
        if (name.equals(main)) {
            return "minecraft:overworld";
        }
        if ((main + "_nether").equals(name)) {
            return "minecraft:the_nether";
        }
        return "minecraft:" + ((main + "_the_end").equals(name) ? "the_end" : name.replace(' ', '_'));
    }
}
