package org.nativekb.server.internals;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.nativekb.bridge.MovementHistory;
import org.nativekb.diagnosis.Doctor;

/** What the API of older versions does not tell of a world's blocks. */
public final class WorldInternals {
    private static final String BOX = "AxisAlignedBB";

    private interface Exposure {
        float of(Entity victim, Location centre) throws ReflectiveOperationException;
    }

    private interface Shapes {
        void addAllIn(World world, double[] box, DoubleStream.Builder out) throws ReflectiveOperationException;
    }

    private final Internals.Handles handles;
    private final Lookup<Exposure> exposure;
    private final Lookup<Shapes> shapes;

    WorldInternals(Doctor doctor, Internals.Handles handles) {
        this.handles = handles;
        exposure = new Lookup<>(doctor, "tell who is behind a wall, so some or all explosions use the server's "
                + "own knockback", world -> findExposure((World) world));
        shapes = new Lookup<>(doctor, "read the shapes of blocks, so 'ping-compensation' does not work",
                world -> findShapes((World) world));
    }

    /** The share of the victim that no block hides from the centre, from 0 to 1. NaN where that cannot be read. */
    public double exposureOf(LivingEntity victim, Location centre) {
        World world = centre.getWorld();
        float share = exposure.use(world, game -> game.of(victim, centre), Float.NaN);
        Location eyes = victim.getEyeLocation();
        if (share == 0 && isAir(eyes, 0) && isAir(eyes, -1)) {
            // Nothing hides anybody from their own eyes.
            exposure.prove(world, game -> game.of(victim, eyes) > 0);
        }
        return exposure.get(world) == null ? Double.NaN : share;
    }

    public boolean hasShapes(World world) {
        return shapes.get(world) != null;
    }

    /** From 1.8 to 1.12: adds the six numbers of each collision box that touches this box. */
    public void addShapesIn(World world, double[] box, DoubleStream.Builder out) {
        shapes.use(world, game -> {
            game.addAllIn(world, box, out);
            return null;
        }, null);
    }

    /** For a block that the API says is a whole one. */
    public void proveShapes(World world, int x, int y, int z) {
        shapes.prove(world, game -> {
            DoubleStream.Builder found = DoubleStream.builder();
            game.addAllIn(world, new double[] {x, y, z, x + 1, y + 1, z + 1}, found);
            return found.build().count() > 0;
        });
    }

    private static boolean isAir(Location at, int above) {
        return at.getWorld().getBlockAt((int) Math.floor(at.getX()), (int) Math.floor(at.getY()) + above,
                (int) Math.floor(at.getZ())).isEmpty();
    }

    /** The world's method before 1.14, and a static one of the explosion since. */
    private Exposure findExposure(World any) throws ReflectiveOperationException {
        Method handleOf = Reflection.method(any.getClass(), "getHandle");
        Class<?> world = handleOf.invoke(any).getClass();
        Predicate<Method> givesShare = method -> method.getReturnType() == float.class;
        Method share;
        try {
            share = Reflection.method(world, givesShare, "Vec3D", BOX);
        } catch (NoSuchMethodException moved) {
            Class<?> beside = Reflection.typeOrNull(world.getName().replaceFirst("[^.]*$", "Explosion"));
            Class<?> newest = Reflection.typeOrNull("net.minecraft.world.level.ServerExplosion");
            Class<?> explosion = beside != null ? beside
                    : newest != null ? newest : Class.forName("net.minecraft.world.level.Explosion");
            return exposureBy(findStaticShare(explosion, givesShare), handleOf);
        }
        return exposureBy(share, handleOf);
    }

    private static Method findStaticShare(Class<?> explosion, Predicate<Method> givesShare)
            throws NoSuchMethodException {
        try {
            return Reflection.method(explosion, givesShare, "Vec3D", "Entity");
        } catch (NoSuchMethodException mojangsName) {
            return Reflection.method(explosion, givesShare, "Vec3", "Entity");
        }
    }

    private Exposure exposureBy(Method share, Method handleOf) throws NoSuchMethodException {
        Constructor<?> point = share.getParameterTypes()[0].getConstructor(double.class, double.class, double.class);
        return (victim, centre) -> {
            Object handle = handles.of(victim);
            Object from = point.newInstance(centre.getX(), centre.getY(), centre.getZ());
            if (handle == null) {
                return Float.NaN;
            }
            return (Float) (Modifier.isStatic(share.getModifiers()) ? share.invoke(null, from, handle)
                    : share.invoke(handleOf.invoke(centre.getWorld()), from,
                            Reflection.call(handle, "getBoundingBox")));
        };
    }

    private static Shapes findShapes(World any) throws ReflectiveOperationException {
        Method handleOf = Reflection.method(any.getClass(), "getHandle");
        Method boxesIn = findBoxesIn(handleOf.invoke(any).getClass());
        Class<?> boxType = boxesIn.getParameterTypes()[boxesIn.getParameterCount() - 1];
        Constructor<?> newBox = boxType.getConstructor(double.class, double.class, double.class, double.class,
                double.class, double.class);
        List<Field> corners = Reflection.fieldsOf(boxType, field -> field.getType() == double.class);
        Reflection.require(corners.size() == MovementHistory.BOX_LENGTH, BOX);
        return (world, box, out) -> {
            Object wanted = newBox.newInstance(box[0], box[1], box[2], box[3], box[4], box[5]);
            // With no entity, getCubes gives the blocks alone.
            Object[] arguments = boxesIn.getParameterCount() == 1 ? new Object[] {wanted} : new Object[] {null, wanted};
            for (Object found : (List<?>) boxesIn.invoke(handleOf.invoke(world), arguments)) {
                for (Field corner : corners) {
                    out.add(corner.getDouble(found));
                }
            }
        };
    }

    private static Method findBoxesIn(Class<?> world) throws NoSuchMethodException {
        Predicate<Method> givesList = method -> method.getReturnType() == List.class;
        try {
            return Reflection.method(world, givesList.and(method -> "a".equals(method.getName())), BOX);
        } catch (NoSuchMethodException newer) {
            return Reflection.method(world, givesList.and(method -> "getCubes".equals(method.getName())), "Entity",
                    BOX);
        }
    }
}
