package org.nativekb.server.internals;

import java.lang.reflect.Method;
import java.util.Objects;
import org.bukkit.entity.Entity;
import org.nativekb.diagnosis.Doctor;

/** All that the plugin uses of a server beyond its public API. This package has the plugin's only reflection on it. */
public final class Internals {
    public final EntityInternals entities;
    public final VelocityFlag velocityFlag;
    public final HurtSounds hurtSounds;
    public final WorldInternals worlds;
    public final NetworkInternals network;
    public final Spears spears;
    public final StandInternals stands;
    public final Forks forks;

    public Internals(Doctor doctor) {
        Handles handles = new Handles(doctor);
        entities = new EntityInternals(doctor, handles);
        velocityFlag = new VelocityFlag(doctor, handles);
        hurtSounds = new HurtSounds(doctor, handles);
        worlds = new WorldInternals(doctor, handles);
        network = new NetworkInternals(doctor, handles);
        spears = new Spears(doctor, handles);
        stands = new StandInternals(doctor, handles);
        forks = new Forks(doctor);
    }

    /** Finds the game's own object behind a Bukkit entity. */
    static final class Handles {
        private final Lookup<Method> getter;

        private Handles(Doctor doctor) {
            getter = new Lookup<>(doctor, "look inside entities. Clicks and arrows get their profile, but other hits, "
                    + "some keys and some lines of /kb why may not work",
                    entity -> Reflection.method(entity.getClass(), "getHandle"));
        }

        /** Null for a plugin's fake entity. */
        Object of(Entity entity) {
            return getter.use(entity, method -> method.getDeclaringClass().isInstance(entity)
                    ? Objects.requireNonNull(method.invoke(entity), "getHandle") : null, null);
        }
    }
}
