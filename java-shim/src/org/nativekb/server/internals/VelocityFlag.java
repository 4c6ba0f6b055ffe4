package org.nativekb.server.internals;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.util.Vector;
import org.nativekb.diagnosis.Doctor;

/**
 * The flag that makes a server send an entity's velocity. A hit sets it, and so does every setVelocity, so clearing it
 * is the only way to notice another plugin's push. Where it cannot be found, it reads as not set.
 */
public final class VelocityFlag {
    private final Internals.Handles handles;
    private final Lookup<Field> flag;

    VelocityFlag(Doctor doctor, Internals.Handles handles) {
        this.handles = handles;
        flag = new Lookup<>(doctor, "see when another plugin pushes a player right after an arrow's or a mob's hit. "
                + "The profile may replace such a push", VelocityFlag::find);
    }

    /** Whether a fork has put its own code in this player's setVelocity. It may then send the packet at once. */
    public static boolean hasOwnSetter(Entity entity) {
        try {
            return Player.class.isAssignableFrom(
                    entity.getClass().getMethod("setVelocity", Vector.class).getDeclaringClass());
        } catch (NoSuchMethodException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    public boolean isKnown(Entity entity) {
        return flag.get(handles.of(entity)) != null;
    }

    public boolean isSet(Entity entity) {
        Object handle = handles.of(entity);
        return flag.use(handle, field -> field.getBoolean(handle), false);
    }

    public void set(Entity entity, boolean isSet) {
        Object handle = handles.of(entity);
        flag.use(handle, field -> {
            field.setBoolean(handle, isSet);
            return null;
        }, null);
    }

    /** Its name differs by server, so it is known by what setVelocity does. */
    private static Field find(Object handle) throws ReflectiveOperationException {
        Entity entity = (Entity) Reflection.call(handle, "getBukkitEntity");
        Vector velocity = entity.getVelocity();
        if (hasOwnSetter(entity) || !Double.isFinite(velocity.getX() + velocity.getY() + velocity.getZ())) {
            // The trial would send a packet, or throw.
            return Reflection.field(handle.getClass(), "the velocity flag", field -> field.getType() == boolean.class
                    && Arrays.asList("velocityChanged", "hurtMarked", "syncVelocity").contains(field.getName()));
        }
        List<Field> flags = Reflection.fieldsOf(handle.getClass(), field -> field.getType() == boolean.class
                && Modifier.isPublic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers()));
        List<Field> wereSet = setOnes(flags, handle);
        List<Field> setByPush;
        try {
            setOnly(Collections.emptyList(), flags, handle);
            entity.setVelocity(velocity);
            setByPush = setOnes(flags, handle);
        } finally {
            setOnly(wereSet, flags, handle);
        }
        Reflection.require(setByPush.size() == 1, "the velocity flag");
        return setByPush.get(0);
    }

    private static List<Field> setOnes(List<Field> flags, Object handle) throws IllegalAccessException {
        List<Field> found = new ArrayList<>();
        for (Field flag : flags) {
            if (flag.getBoolean(handle)) {
                found.add(flag);
            }
        }
        return found;
    }

    private static void setOnly(List<Field> wanted, List<Field> flags, Object handle) throws IllegalAccessException {
        for (Field flag : flags) {
            flag.setBoolean(handle, wanted.contains(flag));
        }
    }
}
