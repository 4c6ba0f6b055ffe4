package org.nativekb.server;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.bukkit.Location;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.damage.DamageType;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;
import org.nativekb.server.internals.Internals;

/** Reads what a hit needs of an entity, in the way that this server offers it. For the entity's own thread. */
public final class Entities {
    private static final float CHARGE_FOR_SPRINT_HIT = 0.9f;
    private static final double BLAST_PROTECTION_PER_LEVEL = 0.15;

    /** A server keeps the shares of damage as floats. */
    private static final double ROUNDING = 0.001;

    private static final Object RESISTANCE =
            Api.either(() -> Attribute.KNOCKBACK_RESISTANCE, () -> Attribute.GENERIC_KNOCKBACK_RESISTANCE);
    private static final Object ATTACK_KNOCKBACK =
            Api.either(() -> Attribute.ATTACK_KNOCKBACK, () -> Attribute.GENERIC_ATTACK_KNOCKBACK);

    private final Version version;
    private final Internals internals;

    Entities(Version version, Internals internals) {
        this.version = version;
        this.internals = internals;
    }

    /** The timer that a hit sets to the entity's maximum, and each tick counts down. */
    public int noDamageTicks(LivingEntity entity) {
        return version.hasMovedTimer ? internals.entities.movedTimerOf(entity) : entity.getNoDamageTicks();
    }

    /** False, with nothing changed, where that cannot be done without making the player invulnerable. */
    public boolean setNoDamageTicks(Player player, int ticks) {
        if (version.hasMovedTimer) {
            return internals.entities.setMovedTimer(player, ticks);
        }
        if (version.hasUnsafeTimerSetter) {
            return internals.entities.setOldTimer(player, ticks);
        }
        player.setNoDamageTicks(ticks);
        return true;
    }

    /** Whether the server would give a hit on it no push, because it was hit a moment ago. */
    public boolean isInWindow(LivingEntity entity) {
        return windowRemaining(entity) > 0;
    }

    /** Ticks until a full hit can land. */
    public int windowRemaining(LivingEntity entity) {
        return Math.max(0, Math.max(0, noDamageTicks(entity)) - Math.max(0, entity.getMaximumNoDamageTicks() / 2));
    }

    /** For damage inside the no-damage window: whether the server will drop it, as it is no stronger than the last. */
    public boolean isStoppedByWindow(EntityDamageEvent event, LivingEntity victim) {
        return version.firesForEveryAttempt && (float) event.getDamage() <= (float) victim.getLastDamage();
    }

    /** The damage before the server's no-damage window takes its part. For an event that no plugin has changed yet. */
    public double wholeDamageOf(EntityDamageEvent event, LivingEntity victim, boolean isInWindow) {
        return event.getDamage() + (isInWindow && !version.reportsWholeDamage ? victim.getLastDamage() : 0);
    }

    /** What reads its knockback resistance. SportPaper has a part of the attributes' API on 1.8, but not this. */
    public DoubleSupplier resistanceOf(LivingEntity entity) {
        return version.hasModernCombat ? () -> valueOf(entity, RESISTANCE) : internals.entities.resistanceOf(entity);
    }

    /** Before 1.20.4: the share of an explosion's push that Blast Protection leaves. */
    public double shareOfBlastFor(LivingEntity victim) {
        EntityEquipment equipment = version.armourWeakensBlasts ? victim.getEquipment() : null;
        int level = equipment == null ? 0 : Arrays.stream(equipment.getArmorContents()).filter(Objects::nonNull)
                .mapToInt(piece -> piece.getEnchantmentLevel(Enchantment.PROTECTION_EXPLOSIONS)).max().orElse(0);
        return Math.max(0, 1 - level * BLAST_PROTECTION_PER_LEVEL);
    }

    /** In Knockback levels. */
    public double attackKnockbackOf(LivingEntity attacker) {
        return version.hasModernCombat ? Math.max(0, valueOf(attacker, ATTACK_KNOCKBACK)) : 0;
    }

    public int knockbackLevelOf(LivingEntity attacker) {
        ItemStack weapon = itemInHandOf(attacker);
        return weapon == null ? 0 : weapon.getEnchantmentLevel(Enchantment.KNOCKBACK);
    }

    public int punchLevelOf(Entity arrow) {
        if (!Api.HAS_ABSTRACT_ARROW) {
            return arrow instanceof Arrow ? ((Arrow) arrow).getKnockbackStrength() : 0;
        }
        if (!Api.HAS_BOW_OF_ARROW) {
            return ((AbstractArrow) arrow).getKnockbackStrength();
        }
        try {
            return ((AbstractArrow) arrow).getWeapon().getEnchantmentLevel(Enchantment.PUNCH);
        } catch (RuntimeException noBow) {
            // For an arrow from a dispenser or a plugin, Paper gives null and Spigot throws.
            return 0;
        }
    }

    /** By this server's own name for it. */
    public String heldItemOf(LivingEntity entity) {
        ItemStack item = itemInHandOf(entity);
        return item == null ? "AIR" : item.getType().name();
    }

    public boolean isSpearHit(EntityDamageEvent event) {
        return version.hasSpears && DamageType.SPEAR.equals(event.getDamageSource().getDamageType());
    }

    /**
     * The yaw that the game pushes along. From 1.9 a location has the head's, which follows a player's turn only in
     * their next tick, and on a mob points elsewhere.
     */
    public float yawOf(Entity attacker, Location at) {
        return version.hasModernCombat ? internals.entities.bodyYawOf(attacker, at.getYaw()) : at.getYaw();
    }

    /** Whether a click that the server has not handled yet can be a sprint hit. */
    public boolean isChargedAtClick(Player attacker) {
        if (!version.hasModernCombat || Api.HAS_CHARGE) {
            return isChargedAtDamage(attacker);
        }
        // With no attack speed the charge stays 0, which would look like a getter that does not work.
        return valueOf(attacker, Attribute.GENERIC_ATTACK_SPEED) > 0
                && internals.entities.oldChargeOf(attacker) > CHARGE_FOR_SPRINT_HIT;
    }

    /** True where it cannot be known: before 1.15.2 the charge is spent by the damage event. */
    public boolean isChargedAtDamage(Player attacker) {
        return !Api.HAS_CHARGE || attacker.getAttackCooldown() > CHARGE_FOR_SPRINT_HIT;
    }

    /** Whether a shield stops the hit. Blocking with a sword on 1.8 does not. */
    public boolean isShielded(EntityDamageEvent event, Player victim) {
        return version.hasModernCombat && victim.isBlocking() && blockedShareOf(event) < 0;
    }

    /** For a shielded hit: whether some of its damage is left. Armour and absorption come after that. */
    public boolean passesShield(EntityDamageEvent event) {
        return event.getDamage() + blockedShareOf(event) > ROUNDING;
    }

    /** Whether the player flies, glides or rides. */
    public boolean isCarried(Player player) {
        return player.isFlying() || player.isInsideVehicle() || version.hasModernCombat && player.isGliding();
    }

    /** The server's own average of the player's keep-alives, in milliseconds. */
    public int pingOf(Player player) {
        return Api.HAS_PING ? player.getPing() : internals.entities.oldPingOf(player);
    }

    private static double blockedShareOf(EntityDamageEvent event) {
        return event.getDamage(EntityDamageEvent.DamageModifier.BLOCKING);
    }

    private static ItemStack itemInHandOf(LivingEntity entity) {
        EntityEquipment equipment = entity.getEquipment();
        return equipment == null ? null : equipment.getItemInHand();
    }

    private static double valueOf(LivingEntity entity, Object attribute) {
        AttributeInstance instance = attribute == null ? null : entity.getAttribute((Attribute) attribute);
        return instance == null ? 0 : instance.getValue();
    }
}
