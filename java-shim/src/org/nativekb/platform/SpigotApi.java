package org.nativekb.platform;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.bukkit.entity.Player;

/** What Spigot adds to a player. Plain CraftBukkit has none of it. */
final class SpigotApi {
    private static final NamedMethod SPIGOT = new NamedMethod("spigot");

    private SpigotApi() {
    }

    static boolean exists(Player player) {
        return SPIGOT.callIfPresent(player) != null;
    }

    /** Returns whether this server has that method of {@code player.spigot()}. A parameter's type may be null. */
    static boolean call(Player player, String name, Class<?>[] parameters, Object... arguments) {
        Object spigot = SPIGOT.callIfPresent(player);
        Class<?> type = spigot == null ? null : spigot.getClass();
        while (type != null && !Modifier.isPublic(type.getModifiers())) {
            type = type.getSuperclass();
        }
        Method method = Reflection.method(type, name, parameters);
        if (method != null) {
            Reflection.call(method, spigot, arguments);
        }
        return method != null;
    }
}
