package soak.witness;

import java.lang.reflect.Field;
import java.util.List;
import org.bukkit.entity.Player;

/**
 * The game lists every hit of a fight for the death message, with its attacker, until the fight pauses. Bots never
 * pause, so the server's own heap would grow with each hit and keep every player who has left.
 */
final class CombatLog {
    private CombatLog() {
    }

    static void forget(Player player) throws ReflectiveOperationException {
        Object entity = player.getClass().getMethod("getHandle").invoke(player);
        ((List<?>) memberOf(memberOf(entity, "CombatTracker"), "List")).clear();
    }

    /** By its type, since 1.8's names are obfuscated. */
    private static Object memberOf(Object holder, String typeName) throws ReflectiveOperationException {
        for (Class<?> type = holder.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getType().getName().endsWith("." + typeName)) {
                    field.setAccessible(true);
                    return field.get(holder);
                }
            }
        }
        throw new NoSuchFieldException(typeName + " in " + holder.getClass());
    }
}
