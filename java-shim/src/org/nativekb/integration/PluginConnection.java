package org.nativekb.integration;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.plugin.Plugin;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.server.Listeners;
import org.nativekb.server.Server;

/** A connection to one running plugin. A failure logs one warning, and affects nothing else. */
final class PluginConnection {
    interface Handler {
        void handle(Event event) throws ReflectiveOperationException;
    }

    final String name;
    final Server server;
    final Plugin otherPlugin;
    final Doctor doctor;

    private final Map<Class<?>, Map<String, Method>> known = new ConcurrentHashMap<>();
    private final List<Runnable> onClose = new ArrayList<>();

    PluginConnection(String name, Server server, Plugin otherPlugin, Doctor doctor) {
        this.name = name;
        this.server = server;
        this.otherPlugin = otherPlugin;
        this.doctor = doctor;
    }

    boolean has(String className) {
        try {
            type(className);
            return true;
        } catch (ClassNotFoundException missing) {
            return false;
        }
    }

    Class<?> type(String className) throws ClassNotFoundException {
        return Class.forName(className, true, otherPlugin.getClass().getClassLoader());
    }

    /** Pass a Class as the receiver to call a static method. Methods are cached by name, so use one overload. */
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

    /** Ignores cancelled events. */
    void listen(String eventName, Handler handler) throws ReflectiveOperationException {
        Class<?> type = type(eventName);
        listen(type, (HandlerList) call(type, "getHandlerList"), handler);
    }

    void listen(Class<?> type, HandlerList handlers, Handler handler) {
        Listeners.Switch listener = server.listeners.prepare(type, handlers, EventPriority.MONITOR,
                event -> attempt(link -> handler.handle((Event) event)));
        listener.setOn(true);
        whenClosed(() -> listener.setOn(false));
    }

    void whenClosed(Runnable action) {
        onClose.add(action);
    }

    void close() {
        onClose.forEach(action -> attempt(link -> action.run()));
    }

    /** Gives {@code otherwise} if it fails. */
    <T> T ask(Integration.Question<T> question, T otherwise) {
        try {
            return question.ask(this);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            warn(failure);
            return otherwise;
        }
    }

    void attempt(Integration.Action action) {
        try {
            action.run(this);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            warn(failure);
        }
    }

    /** An exception's own message may contain a player's text, so only a missing name is shown. */
    void warn(Throwable failure) {
        Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
        boolean isMissing = failure instanceof NoSuchMethodException || failure instanceof ClassNotFoundException;
        doctor.warn("link " + name, "NativeKB could not work with " + name + " ("
                + (isMissing ? "it has no " + failure.getMessage() : cause.getClass().getName()) + "), so rules that "
                + "need it may not match. Everything else works. Update both plugins. "
                + "If that does not help, report it as a bug.");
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
        return method.getParameterCount() == arguments.length && IntStream.range(0, arguments.length)
                .allMatch(i -> method.getParameterTypes()[i].isInstance(arguments[i]));
    }
}
