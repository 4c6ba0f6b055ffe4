package org.nativekb.integration;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Calls another plugin's public methods by name. Methods are cached by name, so use one overload of each. */
final class ReflectiveCalls {
    private final Map<Class<?>, Map<String, Method>> known = new ConcurrentHashMap<>();

    /** Pass a Class as the receiver to call a static method. */
    Object call(Object receiver, String name, Object... arguments) throws ReflectiveOperationException {
        Class<?> type = receiver instanceof Class ? (Class<?>) receiver : receiver.getClass();
        Map<String, Method> methods = known.computeIfAbsent(type, any -> new ConcurrentHashMap<>());
        Method method = methods.get(name);
        if (method == null) {
            method = find(type, name, arguments);
            methods.put(name, method);
        }
        return method.invoke(receiver, arguments);
    }

    /** Follows a chain of getters. Null if one of them gives null. */
    Object get(Object start, String... getters) throws ReflectiveOperationException {
        Object value = start;
        for (int i = 0; value != null && i < getters.length; i++) {
            value = call(value, getters[i]);
        }
        return value;
    }

    String text(Object start, String... getters) throws ReflectiveOperationException {
        Object value = get(start, getters);
        return value == null ? null : value.toString();
    }

    private static Method find(Class<?> type, String name, Object[] arguments) throws NoSuchMethodException {
        // Prefer a specific overload: a generic one accepts any Object, and may then throw.
        Method found = Arrays.stream(type.getMethods())
                .filter(method -> method.getName().equals(name) && accepts(method, arguments))
                .min(Comparator.comparing(method -> Arrays.asList(method.getParameterTypes()).contains(Object.class)))
                .orElseThrow(() -> new NoSuchMethodException(type.getSimpleName() + "." + name));
        // The class itself may not be public.
        found.setAccessible(true);
        return found;
    }

    private static boolean accepts(Method method, Object[] arguments) {
        Class<?>[] parameters = method.getParameterTypes();
        boolean accepts = parameters.length == arguments.length;
        for (int i = 0; accepts && i < arguments.length; i++) {
            accepts = parameters[i].isInstance(arguments[i]);
        }
        return accepts;
    }
}
