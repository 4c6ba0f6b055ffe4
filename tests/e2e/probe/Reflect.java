package e2e.probe;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.bukkit.Bukkit;

/** Reaches what one source cannot name on every server that it is compiled for. */
final class Reflect {
    /** A player has a thousand methods, and each scene looks some up. */
    private static final Map<Class<?>, Map<String, List<Method>>> METHODS = new ConcurrentHashMap<>();

    private Reflect() {
    }

    static Class<?> type(String name) {
        return attempt(() -> Class.forName(name));
    }

    static boolean exists(String className) {
        return Bukkit.class.getClassLoader().getResource(className.replace('.', '/') + ".class") != null;
    }

    /** The first that exists, or else the last. */
    static Class<?> firstType(String... names) {
        return type(Arrays.stream(names).filter(Reflect::exists).findFirst().orElse(names[names.length - 1]));
    }

    /** A class of the game up to 1.16, whose package depends on the version. */
    static Class<?> gameClass(String name) {
        return type(call(Bukkit.getServer(), "getServer").getClass().getPackage().getName() + "." + name);
    }

    /** The object's superclass that has one of these simple names. */
    static Class<?> parent(Object target, String... names) {
        Class<?> type = target.getClass();
        while (!Arrays.asList(names).contains(type.getSimpleName())) {
            type = type.getSuperclass();
        }
        return type;
    }

    static boolean has(Object target, String method) {
        return !methods(target.getClass(), method).isEmpty();
    }

    /** A public method that has no overloads. */
    static Method method(Class<?> type, String name) {
        return methods(type, name).get(0);
    }

    /** Calls the public method of that name that takes these arguments. */
    static Object call(Object target, String name, Object... arguments) {
        return invoke(methodFor(target.getClass(), name, arguments), target, arguments);
    }

    /** Returns null if this server has no such method. */
    static Object callIfThere(Object target, String name, Object... arguments) {
        return has(target, name) ? call(target, name, arguments) : null;
    }

    static Object callStatic(Class<?> type, String name, Object... arguments) {
        return invoke(methodFor(type, name, arguments), null, arguments);
    }

    static Object invoke(Method method, Object target, Object... arguments) {
        method.setAccessible(true);
        return attempt(() -> method.invoke(target, arguments));
    }

    /** The static field that has one of these names. */
    static Object constant(Class<?> type, String... names) {
        return read(Arrays.stream(type.getFields()).filter(field -> Arrays.asList(names).contains(field.getName()))
                .findFirst().orElseThrow(() -> new IllegalStateException(type + " has no " + names[0])), null);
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
        return read(attempt(() -> field(target.getClass(), name)), target);
    }

    static void set(Object target, String name, Object value) {
        write(attempt(() -> field(target.getClass(), name)), target, value);
    }

    static Object read(Field field, Object target) {
        field.setAccessible(true);
        return attempt(() -> field.get(target));
    }

    static void write(Field field, Object target, Object value) {
        field.setAccessible(true);
        attempt(() -> {
            field.set(target, value);
            return null;
        });
    }

    /** Obfuscated names differ between builds, and types do not. The pattern is for the type's full name. */
    static Optional<Field> findFieldOfType(Class<?> owner, String pattern) {
        return Arrays.stream(owner.getDeclaredFields())
                .filter(field -> field.getGenericType().getTypeName().matches("(" + pattern + ")(<.*)?")).findFirst();
    }

    static Field fieldOfType(Class<?> owner, String pattern) {
        return findFieldOfType(owner, pattern)
                .orElseThrow(() -> new IllegalStateException(owner + " has no field of the type " + pattern));
    }

    private static List<Method> methods(Class<?> type, String name) {
        return METHODS.computeIfAbsent(type,
                key -> Arrays.stream(type.getMethods()).collect(Collectors.groupingBy(Method::getName)))
                .getOrDefault(name, Arrays.asList());
    }

    private static Method methodFor(Class<?> type, String name, Object[] arguments) {
        return methods(type, name).stream().filter(method -> takes(method, arguments)).findFirst()
                .orElseThrow(() -> new IllegalStateException(type.getName() + " has no method " + name));
    }

    private static Field field(Class<?> start, String name) throws NoSuchFieldException {
        for (Class<?> type = start; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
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
            fits = types[i].isPrimitive() || arguments[i] == null || types[i].isInstance(arguments[i]);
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
