package org.nativekb.platform;

import java.lang.reflect.Method;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

/** A spear's jab, which Paper announces like a click although the API's attack call cannot repeat it. */
final class Spears {
    private static final String GAME = "net.minecraft.";
    private static final boolean EXIST = Reflection.constant("org.bukkit.Material", "IRON_SPEAR") != null;
    private static final Spears INTERNALS = EXIST ? new Spears() : null;

    private final Object piercing = Reflection.constant(GAME + "core.component.DataComponents", "PIERCING_WEAPON");
    private final Object mainHand = Reflection.constant(GAME + "world.entity.EquipmentSlot", "MAINHAND");
    private final Object damage = Reflection.constant(GAME + "world.entity.ai.attributes.Attributes", "ATTACK_DAMAGE");
    private final Method itemInHand = Reflection.method(GAME + "world.entity.LivingEntity", "getMainHandItem");
    private final Method component = Reflection.method(GAME + "world.item.ItemStack", "get",
            Reflection.type(GAME + "core.component.DataComponentType"));
    private final Method attribute = Reflection.method(GAME + "world.entity.LivingEntity", "getAttributeValue",
            Reflection.type(GAME + "core.Holder"));
    private final Method pushes = Reflection.method(GAME + "world.item.component.PiercingWeapon", "dealsKnockback");
    private final Method dismounts = Reflection.method(GAME + "world.item.component.PiercingWeapon", "dismounts");
    private final Method stab = Reflection.method(GAME + "world.entity.LivingEntity", "stabAttack",
            Reflection.type(GAME + "world.entity.EquipmentSlot"), Reflection.type(GAME + "world.entity.Entity"),
            float.class, boolean.class, boolean.class, boolean.class);
    private final Method isHandRaised = Reflection.method(Player.class, "isHandRaised");

    private Spears() {
    }

    /** False for a running charge, which has no click, and where a jab could not be told from a click. */
    static boolean allowHolding(Player attacker) {
        return !EXIST || INTERNALS.areComplete() && !(Boolean) Reflection.call(INTERNALS.isHandRaised, attacker);
    }

    /** Only after {@link #allowHolding}. */
    static boolean isInHand(Player attacker) {
        return EXIST && INTERNALS.weaponOf(attacker) != null;
    }

    /** Only while {@link #isInHand}. */
    static void jab(Player attacker, Entity target) {
        INTERNALS.stab(attacker, target);
    }

    private boolean areComplete() {
        return piercing != null && mainHand != null && damage != null && itemInHand != null && component != null
                && attribute != null && pushes != null && dismounts != null && stab != null && isHandRaised != null
                && AttackCharge.canBeSet();
    }

    private Object weaponOf(Player attacker) {
        return Reflection.call(component, Reflection.call(itemInHand, Handles.of(attacker)), piercing);
    }

    private void stab(Player attacker, Entity target) {
        Object weapon = weaponOf(attacker);
        Object handle = Handles.of(attacker);
        Reflection.call(stab, handle, mainHand, Handles.of(target),
                ((Double) Reflection.call(attribute, handle, damage)).floatValue(), true,
                Reflection.call(pushes, weapon), Reflection.call(dismounts, weapon));
    }
}
