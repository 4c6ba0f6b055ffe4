package org.nativekb.platform;

import java.util.function.BiFunction;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import org.bukkit.entity.LivingEntity;

/** One entity's attributes: through the API from 1.9, and from the server's internals before. Each is found once. */
public final class Attributes {
    private static final String API = "org.bukkit.attribute.";
    private static final Object RESISTANCE = constant("KNOCKBACK_RESISTANCE");
    private static final Object ATTACK_KNOCKBACK = constant("ATTACK_KNOCKBACK");
    private static final Object ATTACK_SPEED = constant("ATTACK_SPEED");
    private static final BiFunction<Object, Object, Object> INSTANCE = Accessors.getterWithArgument(
            Reflection.method(API + "Attributable", "getAttribute", Reflection.type(API + "Attribute")));
    private static final ToDoubleFunction<Object> VALUE =
            Accessors.number(Reflection.method(API + "AttributeInstance", "getValue"));
    private static final DoubleSupplier ZERO = () -> 0;

    private static final NamedMethod OLD_MAP = new NamedMethod("getAttributeMap");
    private static final NamedMethod OLD_INSTANCE = new NamedMethod("a", String.class);
    private static volatile ToDoubleFunction<Object> oldValue;

    private final LivingEntity entity;
    private Object handle;
    private DoubleSupplier resistance;
    private DoubleSupplier attackKnockback;

    public Attributes(LivingEntity entity) {
        this.entity = entity;
    }

    /** 0 to 1; 0 on a server that is built otherwise. */
    public double resistance() {
        forgetIfRespawned();
        if (resistance == null) {
            resistance = RESISTANCE == null ? fromInternals("generic.knockbackResistance") : fromApi(RESISTANCE);
        }
        return Math.max(0, Math.min(1, resistance.getAsDouble()));
    }

    /** In Knockback levels. */
    public double attackKnockback() {
        if (ATTACK_KNOCKBACK == null) {
            return 0;
        }
        forgetIfRespawned();
        if (attackKnockback == null) {
            attackKnockback = fromApi(ATTACK_KNOCKBACK);
        }
        return Math.max(0, attackKnockback.getAsDouble());
    }

    /** The API's instance; null before 1.9. */
    static Object attackSpeedOf(LivingEntity entity) {
        return ATTACK_SPEED == null ? null : INSTANCE.apply(entity, ATTACK_SPEED);
    }

    static double valueOf(Object instance) {
        return VALUE.applyAsDouble(instance);
    }

    /** The game's own instance, before 1.16. */
    static Object oldInstance(Object entityHandle, String name) {
        return OLD_INSTANCE.callIfPresent(OLD_MAP.callIfPresent(entityHandle), name);
    }

    /** A server may give a player a new object, with new attributes. */
    private void forgetIfRespawned() {
        Object current = Handles.of(entity);
        if (current != handle) {
            handle = current;
            resistance = null;
            attackKnockback = null;
        }
    }

    private DoubleSupplier fromApi(Object attribute) {
        Object instance = INSTANCE.apply(entity, attribute);
        return instance == null ? ZERO : () -> VALUE.applyAsDouble(instance);
    }

    private DoubleSupplier fromInternals(String name) {
        Object instance = oldInstance(handle, name);
        if (instance != null && oldValue == null) {
            oldValue = Accessors.number(Reflection.method(instance.getClass(), "getValue"));
        }
        ToDoubleFunction<Object> value = oldValue;
        return instance == null || value == null ? ZERO : () -> value.applyAsDouble(instance);
    }

    /** SportPaper has a part of the API on 1.8. */
    private static Object constant(String name) {
        return ServerFeatures.IS_MODERN ? Reflection.constant(API + "Attribute", name, "GENERIC_" + name) : null;
    }
}
