package org.nativekb.platform;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import org.bukkit.event.HandlerList;

/** Looks up what only some servers have. Each look-up gives null where this one does not. */
final class Reflection {
    private Reflection() {
    }

    static Class<?> type(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException | LinkageError absent) {
            return null;
        }
    }

    static Method method(Class<?> type, String name, Class<?>... parameters) {
        try {
            return type == null ? null : type.getMethod(name, parameters);
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    static Method method(String typeName, String name, Class<?>... parameters) {
        return method(type(typeName), name, parameters);
    }

    static HandlerList handlersOf(String eventName) {
        Method getter = method(eventName, "getHandlerList");
        return getter == null ? null : (HandlerList) call(getter, null);
    }

    /** The first of these constants that exists. Fields are read because enums have become interfaces. */
    static Object constant(String typeName, String... names) {
        Class<?> type = type(typeName);
        for (int i = 0; type != null && i < names.length; i++) {
            Field field = publicField(type, names[i]);
            if (field != null) {
                return read(field, null);
            }
        }
        return null;
    }

    static Field publicField(Class<?> type, String name) {
        try {
            return type.getField(name);
        } catch (NoSuchFieldException absent) {
            return null;
        }
    }

    /** Of any visibility. */
    static Field anyField(String typeName, String name) {
        Class<?> type = type(typeName);
        try {
            Field field = type == null ? null : type.getDeclaredField(name);
            if (field != null) {
                field.setAccessible(true);
            }
            return field;
        } catch (NoSuchFieldException absent) {
            return null;
        }
    }

    static void write(Field field, Object holder, Object value) {
        try {
            field.set(holder, value);
        } catch (IllegalAccessException failure) {
            throw new IllegalStateException("cannot write " + field, failure);
        }
    }

    static Object read(Field field, Object holder) {
        try {
            return field.get(holder);
        } catch (IllegalAccessException failure) {
            throw new IllegalStateException("cannot read " + field, failure);
        }
    }

    static Object call(Method method, Object receiver, Object... arguments) {
        try {
            return method.invoke(receiver, arguments);
        } catch (IllegalAccessException | InvocationTargetException failure) {
            throw new IllegalStateException("the server failed in " + method, failure);
        }
    }

    static Constructor<?> constructor(Class<?> type, Class<?>... parameters) {
        try {
            return type == null ? null : type.getConstructor(parameters);
        } catch (NoSuchMethodException absent) {
            return null;
        }
    }

    static Object make(Constructor<?> constructor, Object... arguments) {
        try {
            return constructor.newInstance(arguments);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("the server failed in " + constructor, failure);
        }
    }
}
