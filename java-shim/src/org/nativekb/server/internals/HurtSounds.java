package org.nativekb.server.internals;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.bukkit.entity.Entity;
import org.nativekb.diagnosis.Doctor;

/**
 * Finds the moment at which a server without a knockback event has pushed, and no plugin has had its turn yet. Only the
 * sound of the hit comes between the two. Its pitch is random, so the entity's random numbers are listened to until
 * then.
 */
public final class HurtSounds {
    private final Doctor doctor;
    private final Internals.Handles handles;
    private final Lookup<Field> random;

    /** What gives each entity its own random numbers back. */
    private final Map<UUID, Runnable> listening = new ConcurrentHashMap<>();
    private volatile boolean hasHeard;

    HurtSounds(Doctor doctor, Internals.Handles handles) {
        this.doctor = doctor;
        this.handles = handles;
        random = new Lookup<>(doctor, "follow a plugin's damage, so such damage uses the server's own knockback. The "
                + "profile may replace a plugin's push right after an arrow's or a mob's hit",
                handle -> Reflection.field(handle.getClass(), "random", field -> field.getType() == Random.class
                        || field.getType().isInterface() && Reflection.isNamed(field.getType(), "RandomSource")));
    }

    /** Runs the action once, at the entity's first random pitch for which the condition holds. */
    public void await(Entity entity, BooleanSupplier condition, Runnable action) {
        cancel(entity);
        Object handle = handles.of(entity);
        Runnable onPitch = () -> {
            try {
                if (condition.getAsBoolean() && cancel(entity)) {
                    hasHeard = true;
                    action.run();
                }
            } catch (RuntimeException | LinkageError failure) {
                // It would stop the server's own code in the middle of a hit.
                doctor.noteFailure(failure);
            }
        };
        random.use(handle, field -> {
            Object own = field.get(handle);
            field.set(handle, field.getType() == Random.class ? oldRandom(onPitch) : newRandom(field, own, onPitch));
            return listening.put(entity.getUniqueId(), () -> random.use(handle, same -> {
                same.set(handle, own);
                return null;
            }, null));
        }, null);
    }

    /** For a hit that had no sound. One that a totem stops has none anywhere. */
    public void noteSilence(Entity entity) {
        if (!hasHeard) {
            random.report(handles.of(entity), "the end of the hit was not seen");
        }
    }

    /** Returns whether the entity was listened to. */
    public boolean cancel(Entity entity) {
        Runnable giveBack = listening.remove(entity.getUniqueId());
        if (giveBack != null) {
            giveBack.run();
        }
        return giveBack != null;
    }

    public void cancelAll() {
        listening.values().forEach(Runnable::run);
        listening.clear();
    }

    private static Random oldRandom(Runnable onPitch) {
        return new Random() {
            private static final long serialVersionUID = 1;

            @Override
            public float nextFloat() {
                onPitch.run();
                return super.nextFloat();
            }
        };
    }

    /** From 1.19 the game has an interface of its own. */
    private static Object newRandom(Field field, Object own, Runnable onPitch) {
        Class<?> type = field.getType();
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, arguments) -> {
            if (method.getReturnType() == float.class) {
                onPitch.run();
            }
            try {
                return method.invoke(own, arguments);
            } catch (InvocationTargetException failure) {
                throw failure.getCause();
            }
        });
    }
}
