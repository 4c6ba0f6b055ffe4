package e2e.probe;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;

/** Reaches what one source cannot name on every server that it is compiled for. */
final class Reflect {
    private Reflect() {
    }

    static Class<?> type(String name) {
        return attempt(() -> Class.forName(name));
    }

    /** Calls the public method of that name that takes these arguments. */
    static Object call(Object target, String name, Object... arguments) {
        for (Method method : target.getClass().getMethods()) {
            if (method.getName().equals(name) && takes(method, arguments)) {
                method.setAccessible(true);
                return attempt(() -> method.invoke(target, arguments));
            }
        }
        throw new IllegalStateException(target.getClass().getName() + " has no method " + name);
    }

    static Object create(Class<?> type, Object... arguments) {
        for (Constructor<?> constructor : type.getConstructors()) {
            if (takes(constructor, arguments)) {
                return attempt(() -> constructor.newInstance(arguments));
            }
        }
        throw new IllegalStateException(type.getName() + " has no such constructor");
    }

    static Object get(Object target, String name) {
        return attempt(() -> field(target.getClass(), name).get(target));
    }

    static void set(Object target, String name, Object value) {
        attempt(() -> {
            field(target.getClass(), name).set(target, value);
            return null;
        });
    }

    private static Field field(Class<?> start, String name) throws NoSuchFieldException {
        for (Class<?> type = start; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new NoSuchFieldException(start.getName() + "." + name);
    }

    private static boolean takes(Executable executable, Object[] arguments) {
        Class<?>[] types = executable.getParameterTypes();
        boolean fits = types.length == arguments.length;
        for (int i = 0; fits && i < types.length; i++) {
            fits = types[i].isPrimitive() || types[i].isInstance(arguments[i]);
        }
        return fits;
    }

    private static <T> T attempt(Step<T> step) {
        try {
            return step.run();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private interface Step<T> {
        T run() throws ReflectiveOperationException;
    }
}
