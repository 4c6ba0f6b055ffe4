package soak.observer;

import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Entity;

/**
 * The game lists every hit of a fight for the death message, with its attacker, until the fight pauses. Bots never
 * pause, so the server's own heap would grow with each hit and keep every player who has left.
 */
final class CombatLog {
    private static final Map<String, Field> FIELDS = new ConcurrentHashMap<>();

    private CombatLog() {
    }

    static void clear(Entity victim) throws IllegalAccessException {
        ((List<?>) memberOf(memberOf(memberOf(victim, "Entity"), "CombatTracker"), "List")).clear();
    }

    private static Object memberOf(Object holder, String typeName) throws IllegalAccessException {
        return FIELDS.computeIfAbsent(typeName, any -> findField(holder.getClass(), typeName)).get(holder);
    }

    /** By its type, since 1.8's names are obfuscated. */
    private static Field findField(Class<?> holder, String typeName) {
        for (Class<?> type = holder; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getType().getName().endsWith("." + typeName)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new IllegalStateException("no " + typeName + " in " + holder);
    }
}
