package org.nativekb.platform;

import java.lang.reflect.Method;
import java.util.function.Function;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;

/** What a hit was made with, and what stopped it. */
public final class Weapons {
    private static final String MODIFIER = "org.bukkit.event.entity.EntityDamageEvent$DamageModifier";
    private static final Object BLOCKING = Reflection.constant(MODIFIER, "BLOCKING");
    private static final Method DAMAGE_SHARE = BLOCKING == null ? null
            : Reflection.method(EntityDamageEvent.class, "getDamage", Reflection.type(MODIFIER));

    /** A server keeps some of these as floats. */
    private static final double ROUNDING = 0.001;

    private static final Object PUNCH = Reflection.constant(Enchantment.class.getName(), "PUNCH", "ARROW_KNOCKBACK");
    private static final Method BOW = Reflection.method("org.bukkit.entity.AbstractArrow", "getWeapon");
    private static final NamedMethod ARROW_STRENGTH = new NamedMethod("getKnockbackStrength");

    private static final Object SPEAR = Reflection.constant("org.bukkit.damage.DamageType", "SPEAR");
    private static final Function<Object, Object> SOURCE =
            Accessors.getter(Reflection.method(EntityDamageEvent.class, "getDamageSource"));
    private static final Function<Object, Object> TYPE =
            Accessors.getter(Reflection.method("org.bukkit.damage.DamageSource", "getDamageType"));

    private Weapons() {
    }

    public static int knockbackLevelOf(LivingEntity attacker) {
        EntityEquipment equipment = attacker.getEquipment();
        return levelOn(equipment == null ? null : equipment.getItemInHand(), Enchantment.KNOCKBACK);
    }

    /** From 1.21 the arrow carries its bow, and the older getter gives 0. */
    public static int punchLevelOf(Entity arrow) {
        if (BOW == null || !BOW.getDeclaringClass().isInstance(arrow)) {
            Object strength = ARROW_STRENGTH.callIfPresent(arrow);
            return strength == null ? 0 : (Integer) strength;
        }
        try {
            return levelOn((ItemStack) Reflection.call(BOW, arrow), (Enchantment) PUNCH);
        } catch (IllegalStateException noBow) {
            // Spigot throws for an arrow from a dispenser or a plugin.
            return 0;
        }
    }

    public static boolean isSpearHit(EntityDamageEvent event) {
        return SPEAR != null && SPEAR.equals(TYPE.apply(SOURCE.apply(event)));
    }

    /** Whether a shield stops the hit. Blocking with a sword on 1.8 does not. */
    public static boolean isShielded(EntityDamageEvent event, Player victim) {
        return ServerFeatures.IS_MODERN && DAMAGE_SHARE != null && victim.isBlocking()
                && (Double) Reflection.call(DAMAGE_SHARE, event, BLOCKING) < 0;
    }

    /** For a shielded hit: whether some of its damage is left. Armour and absorption come after that. */
    public static boolean passesShield(EntityDamageEvent event) {
        return event.getDamage() + (Double) Reflection.call(DAMAGE_SHARE, event, BLOCKING) > ROUNDING;
    }

    private static int levelOn(ItemStack item, Enchantment enchantment) {
        return item == null ? 0 : item.getEnchantmentLevel(enchantment);
    }
}
