package org.nativekb.platform;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;

/** Where an explosive explodes, whose it is, and how much of a victim it sees. */
public final class Explosives {
    private static final double TNT_HEIGHT = 0.98f;
    private static final NamedMethod IGNITER = new NamedMethod("getSource");
    private static final NamedMethod BOX = new NamedMethod("getBoundingBox");

    /** The game's own method: the world's before 1.14, and a static one of the explosion since. */
    private final Method exposure;
    private final Constructor<?> point;

    private Explosives(Method exposure, Constructor<?> point) {
        this.exposure = exposure;
        this.point = point;
    }

    /** Null on a server that is built otherwise. The method's name differs by version, so its types find it. */
    public static Explosives of(World world) {
        Object handle = Handles.of(world);
        if (handle == null) {
            return null;
        }
        Class<?> beside = Reflection.type(handle.getClass().getName().replaceFirst("[^.]*$", "Explosion"));
        Method found = findExposure(handle.getClass(), "AxisAlignedBB");
        if (found == null) {
            found = findExposure(beside == null ? Reflection.type("net.minecraft.world.level.Explosion") : beside,
                    "Entity");
        }
        Constructor<?> point = found == null ? null
                : Reflection.constructor(found.getParameterTypes()[0], double.class, double.class, double.class);
        return point == null ? null : new Explosives(found, point);
    }

    public static Location centreOf(Entity explosive) {
        Location at = explosive.getLocation();
        String type = explosive.getType().name();
        boolean isTnt = "PRIMED_TNT".equals(type) || "TNT".equals(type);
        return !isTnt ? at : new Location(at.getWorld(), at.getX(),
                at.getY() + TNT_HEIGHT / (ServerFeatures.IS_MODERN ? 16 : 2), at.getZ(), 0, 0);
    }

    /** Who shot it or lit it; null for nobody. */
    public static Object ownerOf(Entity explosive) {
        return explosive instanceof Projectile ? ((Projectile) explosive).getShooter()
                : IGNITER.callIfPresent(explosive);
    }

    /** The share of the victim that no block hides from the centre, from 0 to 1. */
    public double exposureOf(Entity victim, Location centre) {
        Object handle = Handles.of(victim);
        if (handle == null) {
            return 0;
        }
        Object from = Reflection.make(point, centre.getX(), centre.getY(), centre.getZ());
        return (Float) (Modifier.isStatic(exposure.getModifiers()) ? Reflection.call(exposure, null, from, handle)
                : Reflection.call(exposure, Handles.of(centre.getWorld()), from,
                        BOX.callIfPresent(handle)));
    }

    private static Method findExposure(Class<?> owner, String target) {
        for (Method method : owner == null ? new Method[0] : owner.getMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (method.getReturnType() == float.class && types.length == 2 && "Vec3D".equals(types[0].getSimpleName())
                    && target.equals(types[1].getSimpleName())) {
                return method;
            }
        }
        return null;
    }
}
