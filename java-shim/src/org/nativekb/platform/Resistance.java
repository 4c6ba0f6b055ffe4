package org.nativekb.platform;

import java.lang.reflect.Method;
import java.util.function.ToDoubleFunction;
import org.bukkit.entity.LivingEntity;

/** Reads the knockback resistance attribute: through the API from 1.9, and from the server's internals before. */
final class Resistance {
    private static final String API = "org.bukkit.attribute.";

    private Resistance() {
    }

    static ToDoubleFunction<LivingEntity> reader() {
        Object attribute =
                Reflection.constant(API + "Attribute", "KNOCKBACK_RESISTANCE", "GENERIC_KNOCKBACK_RESISTANCE");
        if (attribute == null) {
            return Resistance::fromInternals;
        }
        Method instanceOf = Reflection.method(API + "Attributable", "getAttribute", Reflection.type(API + "Attribute"));
        Method value = Reflection.method(API + "AttributeInstance", "getValue");
        return entity -> valueOf(value, Reflection.call(instanceOf, entity, attribute));
    }

    /** 0 on a server that is built otherwise. */
    private static double fromInternals(LivingEntity entity) {
        Object attributes = callIfPresent(callIfPresent(entity, "getHandle"), "getAttributeMap");
        Method byName = attributes == null ? null : Reflection.method(attributes.getClass(), "a", String.class);
        Object instance = byName == null ? null : Reflection.call(byName, attributes, "generic.knockbackResistance");
        return instance == null ? 0 : valueOf(Reflection.method(instance.getClass(), "getValue"), instance);
    }

    private static Object callIfPresent(Object receiver, String name) {
        Method method = receiver == null ? null : Reflection.method(receiver.getClass(), name);
        return method == null ? null : Reflection.call(method, receiver);
    }

    private static double valueOf(Method value, Object instance) {
        double read = value == null || instance == null ? 0 : (Double) Reflection.call(value, instance);
        return Math.max(0, Math.min(1, read));
    }
}
