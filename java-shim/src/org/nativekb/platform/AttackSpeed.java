package org.nativekb.platform;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.UUID;
import org.bukkit.entity.Player;

/** Takes the attack cooldown away, with an attribute modifier that the server never saves. */
public final class AttackSpeed {
    private static final String API = "org.bukkit.attribute.";
    private static final double BONUS = 1000;

    /** No item gives this much, and no effect takes the bonus down to it. */
    private static final double WITH_BONUS = 100;
    private static final UUID ID = UUID.fromString("6b7e1c52-9a0d-4f33-8c1e-4e6174697665");

    private static final Class<?> MODIFIER_TYPE = Reflection.type(API + "AttributeModifier");
    private static final Method ADD_UNSAVED = instanceMethod("addTransientModifier");
    private static final Method ADD = instanceMethod("addModifier");
    private static final Method REMOVE = instanceMethod("removeModifier");
    private static final Object MODIFIER = ServerFeatures.IS_MODERN ? makeModifier() : null;

    // Before 1.16 a modifier has a flag that says whether it is saved.
    private static final NamedMethod OLD_MODIFIER = new NamedMethod("a", UUID.class);
    private static final NamedMethod OLD_SET_SAVED = new NamedMethod("a", boolean.class);

    private AttackSpeed() {
    }

    /** False where it could not be kept out of the player's saved data; nothing has changed then. */
    public static boolean raise(Player player) {
        Object speed = MODIFIER == null ? null : Attributes.attackSpeedOf(player);
        if (speed == null || ADD_UNSAVED == null && ServerFeatures.RESISTANCE_SCALES) {
            return false;
        }
        if (Attributes.valueOf(speed) >= WITH_BONUS) {
            return true;
        }
        Reflection.call(REMOVE, speed, MODIFIER);
        Reflection.call(ADD_UNSAVED == null ? ADD : ADD_UNSAVED, speed, MODIFIER);
        boolean isUnsaved = ADD_UNSAVED != null || OLD_SET_SAVED.callIfPresent(OLD_MODIFIER.callIfPresent(
                Attributes.oldInstance(Handles.of(player), "generic.attackSpeed"), ID), false) != null;
        if (!isUnsaved) {
            restore(player);
        }
        return isUnsaved;
    }

    /** Only after {@link #raise}. */
    public static void restore(Player player) {
        Reflection.call(REMOVE, Attributes.attackSpeedOf(player), MODIFIER);
    }

    private static Method instanceMethod(String name) {
        return MODIFIER_TYPE == null ? null : Reflection.method(API + "AttributeInstance", name, MODIFIER_TYPE);
    }

    /** From 1.21 a modifier has a key in place of an id. */
    private static Object makeModifier() {
        Class<?> operation = Reflection.type(API + "AttributeModifier$Operation");
        Object plus = Reflection.constant(API + "AttributeModifier$Operation", "ADD_NUMBER");
        Class<?> key = Reflection.type("org.bukkit.NamespacedKey");
        Class<?> slots = Reflection.type("org.bukkit.inventory.EquipmentSlotGroup");
        Constructor<?> byKey = Reflection.constructor(MODIFIER_TYPE, key, double.class, operation, slots);
        if (byKey != null) {
            Object name = Reflection.make(Reflection.constructor(key, String.class, String.class), "nativekb",
                    "attack_cooldown");
            return Reflection.make(byKey, name, BONUS, plus, Reflection.constant(slots.getName(), "ANY"));
        }
        Constructor<?> byId = Reflection.constructor(MODIFIER_TYPE, UUID.class, String.class, double.class, operation);
        return byId == null ? null : Reflection.make(byId, ID, "NativeKB attack-cooldown", BONUS, plus);
    }
}
