package org.nativekb.platform;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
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
        Object handle = Handles.of(world);
        Method withEntity = null;
        for (Method method : handle == null ? new Method[0] : handle.getClass().getMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (method.getReturnType() != List.class || types.length == 0
                    || !"AxisAlignedBB".equals(types[types.length - 1].getSimpleName())) {
                continue;
            }
            if (types.length == 1 && "a".equals(method.getName())) {
                return FromInternals.of(method);
            }
            withEntity = types.length == 2 && "getCubes".equals(method.getName()) ? method : withEntity;
        }
        return withEntity == null ? null : FromInternals.of(withEntity);
    }

    /** For a server that gives them block by block. */
    void addBlock(Block block, int x, int y, int z, BoxList out) {
    }

    /** For one that gives them all at once. */
    void addAllIn(World world, double[] box, BoxList out) {
    }

    private static final class FromApi extends Shapes {
        static final Method SHAPE = Reflection.method(Block.class, "getCollisionShape");

        private final Function<Object, Object> shapeOf = Accessors.getter(SHAPE);
        private final Function<Object, Collection<?>> boxesOf =
                Accessors.getter(Reflection.method(SHAPE.getReturnType(), "getBoundingBoxes"));
        private final List<ToDoubleFunction<Object>> corners = Stream.of("MinX", "MinY", "MinZ", "MaxX", "MaxY", "MaxZ")
                .map(name -> Accessors.number(Reflection.method("org.bukkit.util.BoundingBox", "get" + name)))
                .collect(Collectors.toList());

        @Override
        void addBlock(Block block, int x, int y, int z, BoxList out) {
            int[] origin = {x, y, z};
            for (Object box : boxesOf.apply(shapeOf.apply(block))) {
                for (int i = 0; i < corners.size(); i++) {
                    out.add(origin[i % origin.length] + corners.get(i).applyAsDouble(box));
                }
            }
        }
    }

    private static final class FromInternals extends Shapes {
        private Method boxesIn;
        private Constructor<?> newBox;
        private Field[] corners;

        static Shapes of(Method boxesIn) {
            Class<?> box = boxesIn.getParameterTypes()[boxesIn.getParameterCount() - 1];
            Class<?>[] numbers = new Class<?>[MovementHistory.BOX_LENGTH];
            Arrays.fill(numbers, double.class);
            FromInternals shapes = new FromInternals();
            shapes.boxesIn = boxesIn;
            shapes.corners = Stream.of("a", "b", "c", "d", "e", "f").map(name -> Reflection.publicField(box, name))
                    .filter(field -> field != null && field.getType() == double.class
                            && !Modifier.isStatic(field.getModifiers())).toArray(Field[]::new);
            shapes.newBox = Reflection.constructor(box, numbers);
            return shapes.newBox != null && shapes.corners.length == MovementHistory.BOX_LENGTH ? shapes : null;
        }

        @Override
        void addAllIn(World world, double[] box, BoxList out) {
            Object wanted = Reflection.make(newBox, box[0], box[1], box[2], box[3], box[4], box[5]);
            // With no entity, getCubes gives the blocks alone.
            Object[] arguments = boxesIn.getParameterCount() == 1 ? new Object[] {wanted} : new Object[] {null, wanted};
            for (Object found : (List<?>) Reflection.call(boxesIn, Handles.of(world), arguments)) {
                for (Field corner : corners) {
                    out.add((Double) Reflection.read(corner, found));
                }
            }
        }
    }
}
