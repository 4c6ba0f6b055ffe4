package org.nativekb.platform;

import java.lang.reflect.Field;
import java.util.function.ToDoubleFunction;
import org.bukkit.entity.Entity;

/**
 * The yaw that the game pushes along. From 1.9 the API gives the head's, which follows a player's turn only in their
 * next tick, and on a mob points elsewhere.
 */
public final class AttackYaw {
    private static final ToDoubleFunction<Object> GETTER =
            Accessors.number(Reflection.method("net.minecraft.world.entity.Entity", "getYRot"));
    private static volatile Field field;
    private static volatile boolean hasSearchedField;

    private AttackYaw() {
    }

    /** {@code fromApi} is the answer on a server that names it otherwise. */
    public static float of(Entity attacker, float fromApi) {
        Object handle = ServerFeatures.IS_MODERN ? Handles.of(attacker) : null;
        if (handle == null) {
            return fromApi;
        }
        if (GETTER != null) {
            return (float) GETTER.applyAsDouble(handle);
        }
        if (!hasSearchedField) {
            field = Reflection.publicField(handle.getClass(), "yaw");
            hasSearchedField = true;
        }
        return field == null ? fromApi : (Float) Reflection.read(field, handle);
    }
}
