package org.nativekb.hit;

import java.util.Locale;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.nativekb.bridge.AttackKind;

/** Sorts damage by what it came from. Types go by name, since each version has others. */
public final class HitKinds {
    private HitKinds() {
    }

    /** Null for what no profile covers, such as thorns. {@code damager} may be null. */
    public static AttackKind of(EntityDamageEvent event, Entity damager) {
        DamageCause cause = event.getCause();
        if (cause == DamageCause.ENTITY_ATTACK && damager instanceof LivingEntity) {
            return damager instanceof Player ? AttackKind.PLAYER
                    : is(damager, "IRON_GOLEM") ? AttackKind.GOLEM : AttackKind.MOB;
        }
        if (cause == DamageCause.PROJECTILE && damager instanceof Projectile) {
            // A direct hit by something that then explodes counts as a part of that explosion.
            AttackKind blast = ofExplosive(damager);
            return blast == AttackKind.FIREBALL || blast == AttackKind.WIND_CHARGE ? blast
                    : isPearlLanding(event, damager) ? null : ofProjectile(damager);
        }
        if (cause == DamageCause.ENTITY_EXPLOSION || cause == DamageCause.BLOCK_EXPLOSION) {
            // A firework has this cause, and no blast.
            return damager != null && damager.getType().name().startsWith("FIREWORK") ? null : ofExplosive(damager);
        }
        return damager instanceof Player && "ENTITY_SWEEP_ATTACK".equals(cause.name()) ? AttackKind.SWEEP : null;
    }

    /** {@code explosive} may be null. */
    public static AttackKind ofExplosive(Entity explosive) {
        switch (explosive == null ? "" : explosive.getType().name()) {
            case "FIREBALL":
                return AttackKind.FIREBALL;
            case "PRIMED_TNT":
            case "TNT":
            case "MINECART_TNT":
            case "TNT_MINECART":
                return AttackKind.TNT;
            case "ENDER_CRYSTAL":
            case "END_CRYSTAL":
                return AttackKind.CRYSTAL;
            case "WIND_CHARGE":
            case "BREEZE_WIND_CHARGE":
                return AttackKind.WIND_CHARGE;
            default:
                return AttackKind.OTHER_EXPLOSION;
        }
    }

    public static AttackKind ofProjectile(Entity projectile) {
        switch (projectile.getType().name()) {
            case "ARROW":
            case "SPECTRAL_ARROW":
            case "TIPPED_ARROW":
            case "TRIDENT":
                return AttackKind.ARROW;
            case "SNOWBALL":
                return AttackKind.SNOWBALL;
            case "EGG":
                return AttackKind.EGG;
            case "ENDER_PEARL":
                return AttackKind.PEARL;
            case "FISHING_HOOK":
            case "FISHING_BOBBER":
                return AttackKind.ROD;
            default:
                return null;
        }
    }

    /** What /kb why calls damage that pushes although no profile covers it. Null for the rest, such as a fall. */
    public static String nameOfOther(EntityDamageEvent event, Entity damager) {
        switch (event.getCause().name()) {
            case "THORNS":
                return "thorns";
            case "SONIC_BOOM":
                return "a sonic boom";
            case "PROJECTILE":
            case "ENTITY_ATTACK":
                return damager == null || isPearlLanding(event, damager) ? null
                        : "a hit by " + damager.getType().name().toLowerCase(Locale.ROOT).replace('_', ' ');
            default:
                return null;
        }
    }

    /** Whether the hit delay is about this damage: melee, a projectile or an explosion, covered or not. */
    public static boolean isHit(Attack attack, EntityDamageEvent event) {
        return attack.kind != null
                || event.getCause() != DamageCause.THORNS && nameOfOther(event, attack.source) != null;
    }

    /** A plugin's damage that names no attacker. */
    public static boolean isCustom(EntityDamageEvent event) {
        return event.getCause() == DamageCause.CUSTOM;
    }

    /** It fires damage events, and is never pushed by them. */
    public static boolean isArmourStand(Entity entity) {
        return is(entity, "ARMOR_STAND");
    }

    /** These throw their victim after the hit, and have the attack_knockback attribute for that alone. */
    static boolean throwsVictim(Entity mob) {
        return is(mob, "HOGLIN") || is(mob, "ZOGLIN");
    }

    /** A pearl hurts only the player whom it teleports. */
    private static boolean isPearlLanding(EntityDamageEvent event, Entity damager) {
        return is(damager, "ENDER_PEARL") && event.getDamage() > 0
                && event.getEntity().equals(((Projectile) damager).getShooter());
    }

    private static boolean is(Entity entity, String type) {
        return type.equals(entity.getType().name());
    }
}
