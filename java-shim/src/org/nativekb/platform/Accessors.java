package org.nativekb.platform;

import java.lang.invoke.LambdaMetafactory;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Turns a method that only some servers have into a lambda. Unlike reflection, a call then allocates nothing, which
 * matters for those that every hit makes. Each gives null for a null method.
 */
final class Accessors {
    private Accessors() {
    }

    @SuppressWarnings("unchecked")
    static <T> Function<Object, T> getter(Method method) {
        return implement(Function.class, method);
    }

    @SuppressWarnings("unchecked")
    static <T> BiFunction<Object, Object, T> getterWithArgument(Method method) {
        return implement(BiFunction.class, method);
    }

    @SuppressWarnings("unchecked")
    static ToDoubleFunction<Object> number(Method method) {
        return implement(ToDoubleFunction.class, method);
    }

    @SuppressWarnings("unchecked")
    static BiConsumer<Object, Object> setter(Method method) {
        return implement(BiConsumer.class, method);
    }

    private static <T> T implement(Class<T> type, Method method) {
        if (method == null) {
            return null;
        }
        Method entry = Arrays.stream(type.getMethods()).filter(any -> Modifier.isAbstract(any.getModifiers()))
                .findAny().orElseThrow(IllegalArgumentException::new);
        MethodType erased = MethodType.methodType(entry.getReturnType(), entry.getParameterTypes());
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            MethodHandle target = lookup.unreflect(method);
            MethodType exact = target.type().changeReturnType(entry.getReturnType());
            return type.cast(LambdaMetafactory.metafactory(lookup, entry.getName(), MethodType.methodType(type), erased,
                    target, exact).getTarget().invoke());
        } catch (Throwable failure) {
            throw new IllegalStateException("cannot call " + method, failure);
        }
    }
}
