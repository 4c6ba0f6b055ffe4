package org.nativekb.platform;

import java.lang.reflect.Method;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;

/** What differs between versions of the game. Each difference is found by what the API has, never by a version. */
public final class Game {
    private static final float CHARGE_FOR_SPRINT_HIT = 0.9f;
    private static final String DAMAGE_MODIFIER = "org.bukkit.event.entity.EntityDamageEvent$DamageModifier";

    private final boolean isModern = Reflection.type("org.bukkit.attribute.Attribute") != null;
    private final boolean resistanceScales =
            isModern && Reflection.constant("org.bukkit.Material", "NETHERITE_HELMET") != null;
    private final ToDoubleFunction<LivingEntity> resistance = Resistance.reader();
    private final Method attackCharge = Reflection.method(Player.class, "getAttackCooldown");
    private final Method hitEntity = Reflection.method(ProjectileHitEvent.class, "getHitEntity");
    private final Method bow = Reflection.method("org.bukkit.entity.AbstractArrow", "getWeapon");
    private final NamedMethod arrowStrength = new NamedMethod("getKnockbackStrength");
    private final Method gliding = Reflection.method(LivingEntity.class, "isGliding");
    private final Object punch = Reflection.constant(Enchantment.class.getName(), "PUNCH", "ARROW_KNOCKBACK");
    private final Object blocking = Reflection.constant(DAMAGE_MODIFIER, "BLOCKING");
    private final Method damageShare = blocking == null ? null
            : Reflection.method(EntityDamageEvent.class, "getDamage", Reflection.type(DAMAGE_MODIFIER));
    private final List<HandlerList> knockbackEvents = Stream.of("io.papermc.paper.event.entity.EntityKnockbackEvent",
            "com.destroystokyo.paper.event.entity.EntityKnockbackByEntityEvent",
            "org.github.paperspigot.event.entity.EntityKnockbackByEntityEvent",
            "org.bukkit.event.entity.EntityKnockbackEvent", "org.bukkit.event.entity.EntityKnockbackByEntityEvent")
            .map(Reflection::handlersOf).filter(Objects::nonNull).collect(Collectors.toList());

    /** 1.9 or later. */
    public boolean isModern() {
        return isModern;
    }

    /** From 1.16 resistance shrinks a push; before, it is a chance to skip one. */
    public boolean resistanceScales() {
        return resistanceScales;
    }

    public double resistanceOf(LivingEntity victim) {
        return resistance.applyAsDouble(victim);
    }

    /** Whether the attack cooldown allows a sprint hit. True where the API cannot tell. */
    public boolean isCharged(Player attacker) {
        return attackCharge == null || (Float) Reflection.call(attackCharge, attacker) > CHARGE_FOR_SPRINT_HIT;
    }

    public int knockbackLevelOf(LivingEntity attacker) {
        EntityEquipment equipment = attacker.getEquipment();
        return levelOn(equipment == null ? null : equipment.getItemInHand(), Enchantment.KNOCKBACK);
    }

    /** From 1.21 the arrow carries its bow, and the older getter gives 0. */
    public int punchLevelOf(Entity arrow) {
        if (bow != null && bow.getDeclaringClass().isInstance(arrow)) {
            return levelOn((ItemStack) Reflection.call(bow, arrow), (Enchantment) punch);
        }
        Object strength = arrowStrength.callIfPresent(arrow);
        return strength == null ? 0 : (Integer) strength;
    }

    /** Whether a shield that faces the hit takes some of its damage. */
    public boolean isBlocked(EntityDamageEvent event) {
        return damageShare != null && (Double) Reflection.call(damageShare, event, blocking) < 0;
    }

    /** Whether the player flies, glides or rides. */
    public boolean isCarried(Player player) {
        return player.isFlying() || player.isInsideVehicle()
                || gliding != null && (Boolean) Reflection.call(gliding, player);
    }

    /** From 1.11. */
    public boolean tellsWhatIsHit() {
        return hitEntity != null;
    }

    /** Null for a block. */
    public Entity entityHit(ProjectileHitEvent event) {
        return (Entity) Reflection.call(hitEntity, event);
    }

    /** Whether a plugin listens to an event that some servers fire between the damage and the velocity event. */
    public boolean hasKnockbackListeners() {
        for (HandlerList handlers : knockbackEvents) {
            if (handlers.getRegisteredListeners().length > 0) {
                return true;
            }
        }
        return false;
    }

    private static int levelOn(ItemStack item, Enchantment enchantment) {
        return item == null ? 0 : item.getEnchantmentLevel(enchantment);
    }
}
