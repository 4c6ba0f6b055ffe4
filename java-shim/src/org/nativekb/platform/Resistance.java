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
            return fromInternals();
        }
        Method instanceOf = Reflection.method(API + "Attributable", "getAttribute", Reflection.type(API + "Attribute"));
        Method value = Reflection.method(API + "AttributeInstance", "getValue");
        return entity -> {
            Object instance = Reflection.call(instanceOf, entity, attribute);
            return instance == null ? 0 : inRange(Reflection.call(value, instance));
        };
    }

    /** 0 on a server that is built otherwise. */
    private static ToDoubleFunction<LivingEntity> fromInternals() {
        NamedMethod handle = new NamedMethod("getHandle");
        NamedMethod attributes = new NamedMethod("getAttributeMap");
        NamedMethod byName = new NamedMethod("a", String.class);
        NamedMethod value = new NamedMethod("getValue");
        return entity -> {
            Object map = attributes.callIfPresent(handle.callIfPresent(entity));
            return inRange(value.callIfPresent(byName.callIfPresent(map, "generic.knockbackResistance")));
        };
    }

    private static double inRange(Object value) {
        return value == null ? 0 : Math.max(0, Math.min(1, (Double) value));
    }
}
