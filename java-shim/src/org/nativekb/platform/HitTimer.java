package org.nativekb.platform;

import java.lang.reflect.Field;
import org.bukkit.entity.LivingEntity;

/** The no-damage ticks. 26.3 keeps them in a new field, while its API has the old one, which now stops all damage. */
public final class HitTimer {
    static final Field MOVED = Reflection.anyField("net.minecraft.world.entity.LivingEntity", "damageCooldownTime");

    private HitTimer() {
    }

    public static int of(LivingEntity entity) {
        Object handle = MOVED == null ? null : Handles.of(entity);
        return handle == null ? entity.getNoDamageTicks() : (Integer) Reflection.read(MOVED, handle);
    }

    public static void set(LivingEntity entity, int ticks) {
        Object handle = MOVED == null ? null : Handles.of(entity);
        if (handle == null) {
            entity.setNoDamageTicks(ticks);
        } else {
            Reflection.write(MOVED, handle, ticks);
        }
    }
}
