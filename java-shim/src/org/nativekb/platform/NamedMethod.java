package org.nativekb.platform;

import java.lang.reflect.Method;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** A method of classes that are known only once an object of theirs is at hand. It is looked up once for each. */
final class NamedMethod {
    private final String name;
    private final Class<?>[] parameters;
    private final Map<Class<?>, Optional<Method>> byClass = new ConcurrentHashMap<>();

    NamedMethod(String name, Class<?>... parameters) {
        this.name = name;
        this.parameters = parameters;
    }

    /** Null when the receiver is null, or has no such method. */
    Object callIfPresent(Object receiver, Object... arguments) {
        if (receiver == null) {
            return null;
        }
        // On Java 8, computeIfAbsent locks even for a key that is there.
        Optional<Method> method = byClass.get(receiver.getClass());
        if (method == null) {
            method = Optional.ofNullable(Reflection.method(receiver.getClass(), name, parameters));
            byClass.put(receiver.getClass(), method);
        }
        return method.isPresent() ? Reflection.call(method.get(), receiver, arguments) : null;
    }
}
