package e2e.probe;

import io.netty.channel.Channel;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.stream.Stream;
import org.bukkit.entity.Player;

/** Finds what {@link Reflect} does not: fields by their type, and methods to keep for many calls. */
final class Internals {
    private Internals() {
    }

    /** What handles this player's packets on the main thread. */
    static Object packetListener(Player player) {
        return fieldOfType(Reflect.call(player, "getHandle"), "PlayerConnection", "ServerGamePacketListenerImpl");
    }

    static Channel channel(Player player) {
        return (Channel) fieldOfType(fieldOfType(packetListener(player), "NetworkManager", "Connection"), "Channel");
    }

    /** Does nothing on 1.8, where attacks have no charge. */
    static void setAttackSpeed(Player player, double speed) {
        if (has(player, "getAttribute")) {
            Field attribute = Stream.of(Reflect.type("org.bukkit.attribute.Attribute").getFields())
                    .filter(field -> field.getName().endsWith("ATTACK_SPEED")).findFirst()
                    .orElseThrow(() -> missing(player, "attack speed"));
            Reflect.call(Reflect.call(player, "getAttribute", read(attribute, null)), "setBaseValue", speed);
        }
    }

    static boolean has(Object target, String method) {
        return methods(target).anyMatch(candidate -> candidate.getName().equals(method));
    }

    static Method method(Object target, String name, int parameters) {
        Method found = methods(target)
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == parameters)
                .findFirst().orElseThrow(() -> missing(target, name));
        found.setAccessible(true);
        return found;
    }

    static Object invoke(Method method, Object target, Object... arguments) {
        try {
            return method.invoke(target, arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot call " + method, e);
        }
    }

    /** Obfuscated names differ between builds, and types do not. */
    private static Object fieldOfType(Object target, String... types) {
        Field field = withParents(target.getClass()).flatMap(type -> Stream.of(type.getDeclaredFields()))
                .filter(candidate -> Arrays.asList(types).contains(candidate.getType().getSimpleName()))
                .findFirst().orElseThrow(() -> missing(target, String.join(" or ", types)));
        return read(field, target);
    }

    private static Object read(Field field, Object target) {
        field.setAccessible(true);
        try {
            return field.get(target);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot read " + field, e);
        }
    }

    private static Stream<Method> methods(Object target) {
        return withParents(target.getClass()).flatMap(type -> Stream.of(type.getDeclaredMethods()));
    }

    private static Stream<Class<?>> withParents(Class<?> type) {
        return type == null ? Stream.empty() : Stream.concat(Stream.of(type), withParents(type.getSuperclass()));
    }

    private static IllegalStateException missing(Object target, String wanted) {
        return new IllegalStateException(target.getClass().getName() + " has no " + wanted);
    }
}
