package org.nativekb.platform;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.util.Vector;

/**
 * The flag that makes a server send an entity's velocity. A hit sets it, and so does every setVelocity, so clearing it
 * is the only way to notice another plugin's push. Where it cannot be found, it reads as not set.
 */
public final class VelocityChangedFlag {
    private static final int MAX_ATTEMPTS = 100;

    private volatile Field field;
    private int attempts;

    /** Call it before the hit sets the flag. Its name differs by server, so it is known by what setVelocity does. */
    public void findOn(Entity entity) {
        Object handle = field == null && attempts++ < MAX_ATTEMPTS ? Handles.of(entity) : null;
        Vector velocity = handle == null ? null : entity.getVelocity();
        if (velocity == null || !Double.isFinite(velocity.getX() + velocity.getY() + velocity.getZ())) {
            attempts = Math.min(attempts, MAX_ATTEMPTS);
            return;
        }
        List<Field> candidates = new ArrayList<>();
        for (Field flag : handle.getClass().getFields()) {
            if (flag.getType() == boolean.class && !Modifier.isStatic(flag.getModifiers())
                    && Modifier.isPublic(flag.getDeclaringClass().getModifiers()) && !read(flag, handle)) {
                candidates.add(flag);
            }
        }
        entity.setVelocity(velocity);
        candidates.removeIf(flag -> !read(flag, handle));
        candidates.forEach(flag -> Reflection.write(flag, handle, false));
        field = candidates.size() == 1 ? candidates.get(0) : null;
    }

    public boolean isKnown() {
        return field != null;
    }

    public boolean isSet(Entity entity) {
        Object handle = field == null ? null : Handles.of(entity);
        return handle != null && read(field, handle);
    }

    public void set(Entity entity, boolean isSet) {
        Object handle = field == null ? null : Handles.of(entity);
        if (handle != null) {
            Reflection.write(field, handle, isSet);
        }
    }

    private static boolean read(Field flag, Object handle) {
        return (Boolean) Reflection.read(flag, handle);
    }
}
