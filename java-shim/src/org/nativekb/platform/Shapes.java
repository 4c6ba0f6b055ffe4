package org.nativekb.platform;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.nativekb.bridge.MovementHistory;

/** Blocks' collision shapes, each as a box's six numbers. The chunks must be loaded. */
abstract class Shapes {
    /** Through the API from 1.17, and from the internals of 1.8 to 1.12. Null on a server with neither. */
    static Shapes of(World world) {
        if (FromApi.SHAPE != null) {
            return new FromApi();
        }
        Method getHandle = Reflection.method(world.getClass(), "getHandle");
        Method withEntity = null;
        for (Method method : getHandle == null ? new Method[0] : getHandle.getReturnType().getMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (method.getReturnType() != List.class || types.length == 0
                    || !"AxisAlignedBB".equals(types[types.length - 1].getSimpleName())) {
                continue;
            }
            if (types.length == 1 && "a".equals(method.getName())) {
                return FromInternals.of(getHandle, method);
            }
            withEntity = types.length == 2 && "getCubes".equals(method.getName()) ? method : withEntity;
        }
        return withEntity == null ? null : FromInternals.of(getHandle, withEntity);
    }

    /** For a server that gives them block by block. */
    void addBlock(Block block, int x, int y, int z, DoubleConsumer out) {
    }

    /** For one that gives them all at once. */
    void addAllIn(World world, double[] box, DoubleConsumer out) {
    }

    private static final class FromApi extends Shapes {
        static final Method SHAPE = Reflection.method(Block.class, "getCollisionShape");

        private final Method boxes = Reflection.method(SHAPE.getReturnType(), "getBoundingBoxes");
        private final Method[] corners = Stream.of("MinX", "MinY", "MinZ", "MaxX", "MaxY", "MaxZ")
                .map(name -> Reflection.method("org.bukkit.util.BoundingBox", "get" + name)).toArray(Method[]::new);

        @Override
        void addBlock(Block block, int x, int y, int z, DoubleConsumer out) {
            int[] origin = {x, y, z};
            for (Object box : (Collection<?>) Reflection.call(boxes, Reflection.call(SHAPE, block))) {
                for (int i = 0; i < corners.length; i++) {
                    out.accept(origin[i % origin.length] + (Double) Reflection.call(corners[i], box));
                }
            }
        }
    }

    private static final class FromInternals extends Shapes {
        private Method getHandle;
        private Method boxesIn;
        private Constructor<?> newBox;
        private Field[] corners;

        static Shapes of(Method getHandle, Method boxesIn) {
            Class<?> box = boxesIn.getParameterTypes()[boxesIn.getParameterCount() - 1];
            Class<?>[] numbers = new Class<?>[MovementHistory.BOX_LENGTH];
            Arrays.fill(numbers, double.class);
            FromInternals shapes = new FromInternals();
            shapes.getHandle = getHandle;
            shapes.boxesIn = boxesIn;
            shapes.corners = Stream.of("a", "b", "c", "d", "e", "f").map(name -> Reflection.publicField(box, name))
                    .filter(field -> field != null && field.getType() == double.class
                            && !Modifier.isStatic(field.getModifiers())).toArray(Field[]::new);
            try {
                shapes.newBox = box.getConstructor(numbers);
            } catch (NoSuchMethodException absent) {
                return null;
            }
            return shapes.corners.length == MovementHistory.BOX_LENGTH ? shapes : null;
        }

        @Override
        void addAllIn(World world, double[] box, DoubleConsumer out) {
            Object wanted;
            try {
                wanted = newBox.newInstance(box[0], box[1], box[2], box[3], box[4], box[5]);
            } catch (ReflectiveOperationException failure) {
                throw new IllegalStateException("the server failed in " + newBox, failure);
            }
            // With no entity, getCubes gives the blocks alone.
            Object[] arguments = boxesIn.getParameterCount() == 1 ? new Object[] {wanted} : new Object[] {null, wanted};
            for (Object found : (List<?>) Reflection.call(boxesIn, Reflection.call(getHandle, world), arguments)) {
                for (Field corner : corners) {
                    out.accept((Double) Reflection.read(corner, found));
                }
            }
        }
    }
}
