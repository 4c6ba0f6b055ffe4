package org.nativekb.platform;

import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.List;
import org.bukkit.World;

/**
 * Listens to a world's sounds, up to 1.13. Only the hurt sound comes between a hit's push and the return
 * from a plugin's damage call.
 */
public final class WorldSounds {
    private final Field listeners;
    private final Class<?> listenerType;

    private WorldSounds(Field listeners, Class<?> listenerType) {
        this.listeners = listeners;
        this.listenerType = listenerType;
        listeners.setAccessible(true);
    }

    /** Null on a server whose worlds have no listeners. Any world will do. */
    public static WorldSounds of(World world) {
        Object handle = Handles.of(world);
        for (Class<?> type = handle == null ? null : handle.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                Type element = field.getType() == List.class && field.getGenericType() instanceof ParameterizedType
                        ? ((ParameterizedType) field.getGenericType()).getActualTypeArguments()[0] : null;
                if (element instanceof Class && "IWorldAccess".equals(((Class<?>) element).getSimpleName())) {
                    return new WorldSounds(field, (Class<?>) element);
                }
            }
        }
        return null;
    }

    /** Runs the action at each sound or other effect. Returns what stops that, which the action must not call. */
    public Runnable listen(World world, Runnable action) {
        @SuppressWarnings("unchecked")
        List<Object> list = (List<Object>) Reflection.read(listeners, Handles.of(world));
        InvocationHandler handler = (self, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class) {
                return "equals".equals(method.getName()) ? self == arguments[0] : method.invoke(this);
            }
            action.run();
            return null;
        };
        Object listener = Proxy.newProxyInstance(listenerType.getClassLoader(), new Class<?>[] {listenerType}, handler);
        list.add(listener);
        return () -> list.remove(listener);
    }
}
