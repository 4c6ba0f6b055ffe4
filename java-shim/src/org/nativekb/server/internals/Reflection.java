package org.nativekb.server.internals;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/** Finds the members that a server does not publish. Their names differ between builds, so most are found by type. */
final class Reflection {
    /** By class, name and parameters. A search throws, which is slow. */
    private static final Map<List<Object>, Method> METHODS = new ConcurrentHashMap<>();

    private Reflection() {
    }

    /** Null where the server has no such class. */
    static Class<?> typeOrNull(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException | LinkageError absent) {
            return null;
        }
    }

    /** Whether the class has one of these simple names: Spigot's, Mojang's, or a later one. */
    static boolean isNamed(Class<?> type, String... names) {
        return Arrays.asList(names).contains(type.getSimpleName());
    }

    /** The fields of each object of the class, the topmost class's first, in the order of their declaration. */
    static List<Field> fieldsOf(Class<?> type, Predicate<Field> isWanted) {
        List<Field> fields = type.getSuperclass() == null ? new ArrayList<>()
                : fieldsOf(type.getSuperclass(), isWanted);
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers()) && isWanted.test(field)) {
                field.setAccessible(true);
                fields.add(field);
            }
        }
        return fields;
    }

    /** The first that is wanted. */
    static Field field(Class<?> type, String what, Predicate<Field> isWanted) throws NoSuchFieldException {
        return fieldsOf(type, isWanted).stream().findFirst()
                .orElseThrow(() -> new NoSuchFieldException(what + " in " + type.getName()));
    }

    static Field field(Class<?> type, String name, Class<?> fieldType) throws NoSuchFieldException {
        return field(type, name, field -> field.getName().equals(name) && field.getType() == fieldType);
    }

    /** The first whose type has one of these simple names. */
    static Field fieldOfType(Class<?> type, String... names) throws NoSuchFieldException {
        return field(type, names[0], field -> isNamed(field.getType(), names));
    }

    /** As the topmost class has it, so that it can be called on every kind of entity. */
    static Method method(Class<?> type, String name, Class<?>... parameters) throws NoSuchMethodException {
        List<Object> key = Arrays.asList(type, name, Arrays.asList(parameters));
        Method known = METHODS.get(key);
        if (known == null) {
            known = topmost(type, name, parameters);
            METHODS.put(key, known);
        }
        return known;
    }

    private static Method topmost(Class<?> type, String name, Class<?>[] parameters) throws NoSuchMethodException {
        Method found = type.getMethod(name, parameters);
        Class<?> above = found.getDeclaringClass().getSuperclass();
        try {
            return above == null ? found : topmost(above, name, parameters);
        } catch (NoSuchMethodException none) {
            // The class itself may not be public.
            found.setAccessible(true);
            return found;
        }
    }

    /** A public method, by its result and the simple names of its parameters' types. */
    static Method method(Class<?> type, Predicate<Method> isWanted, String... parameters) throws NoSuchMethodException {
        return Arrays.stream(type.getMethods()).filter(method -> Arrays.equals(parameters,
                        Arrays.stream(method.getParameterTypes()).map(Class::getSimpleName).toArray()))
                .filter(isWanted).findFirst().orElseThrow(
                        () -> new NoSuchMethodException(Arrays.toString(parameters) + " in " + type.getName()));
    }

    static Object call(Object receiver, String getter) throws ReflectiveOperationException {
        return method(receiver.getClass(), getter).invoke(receiver);
    }

    /** For a member that is there, but did not do in a trial what its name promised. */
    static void require(boolean hasWorked, String what) throws ReflectiveOperationException {
        if (!hasWorked) {
            throw new ReflectiveOperationException(what + " does not work as expected");
        }
    }
}
