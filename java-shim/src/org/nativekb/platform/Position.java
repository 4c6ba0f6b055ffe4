package org.nativekb.platform;

import java.util.function.ToDoubleFunction;
import org.bukkit.Location;
import org.bukkit.entity.Entity;

/** Where an entity is. Reading it again allocates nothing, and it holds no world. */
public final class Position {
    // Paper has these from 1.19.4, and there a Location allocates a weak reference too.
    private static final ToDoubleFunction<Object> GET_X = getter("getX");
    private static final ToDoubleFunction<Object> GET_Y = getter("getY");
    private static final ToDoubleFunction<Object> GET_Z = getter("getZ");
    private static final ToDoubleFunction<Object> GET_YAW = getter("getYaw");

    public double x;
    public double y;
    public double z;
    public float yaw;

    private final Location scratch = GET_YAW == null ? new Location(null, 0, 0, 0, 0, 0) : null;

    public Position read(Entity entity) {
        if (GET_YAW == null) {
            Location at = entity.getLocation(scratch);
            x = at.getX();
            y = at.getY();
            z = at.getZ();
            yaw = at.getYaw();
            at.setWorld(null);
        } else {
            x = GET_X.applyAsDouble(entity);
            y = GET_Y.applyAsDouble(entity);
            z = GET_Z.applyAsDouble(entity);
            yaw = (float) GET_YAW.applyAsDouble(entity);
        }
        return this;
    }

    private static ToDoubleFunction<Object> getter(String name) {
        return Accessors.number(Reflection.method(Entity.class, name));
    }
}
