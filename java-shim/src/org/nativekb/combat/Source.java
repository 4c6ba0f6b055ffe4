package org.nativekb.combat;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.ServerHit;

/** What strikes: a player, a mob or a projectile. Its strength is read before the damage event, as the server does. */
final class Source {
    final Entity entity;
    final AttackKind kind;

    /** Whether the damage is known to come from this player's own click. */
    final boolean isOwnClick;

    private final Fighter fighter;
    private final int level;
    private final boolean isCharged;
    private final boolean sprinting;
    private final boolean sprintFlag;
    private final boolean sprintsOnClient;
    private Location from;
    private Location projectile;
    private Vector flight;

    Source(Context context, Entity entity, AttackKind kind, Entity victim) {
        this.entity = entity;
        this.kind = kind;
        fighter = kind == AttackKind.PLAYER ? context.fighters.of(entity) : null;
        isOwnClick = fighter != null && fighter.sprint.takeClickOn(victim);
        if (kind.isProjectile()) {
            level = kind == AttackKind.ARROW ? context.game.punchLevelOf(entity) : 0;
        } else {
            level = context.game.knockbackLevelOf((LivingEntity) entity);
        }
        isCharged = kind == AttackKind.PLAYER
                && (isOwnClick ? fighter.sprint.clickWasCharged() : context.game.isCharged((Player) entity));
        sprinting = isCharged && ((Player) entity).isSprinting();
        sprintFlag = fighter == null ? sprinting : isCharged && fighter.sprint.flag;
        sprintsOnClient = fighter == null ? sprinting : isCharged && fighter.sprint.onClient;
    }

    /** Null for what no profile covers: explosions, thorns, sweeps, wind charges, fireballs and the rest. */
    static AttackKind kindOf(Entity damager, DamageCause cause) {
        String type = damager.getType().name();
        if (cause == DamageCause.ENTITY_ATTACK && damager instanceof LivingEntity) {
            return damager instanceof Player ? AttackKind.PLAYER
                    : "IRON_GOLEM".equals(type) ? AttackKind.GOLEM : AttackKind.MOB;
        }
        switch (cause == DamageCause.PROJECTILE && damager instanceof Projectile ? type : "") {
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

    /** After the damage event, as the server does. */
    void readPlace(Context context) {
        from = entity.getLocation();
        if (!kind.isProjectile()) {
            return;
        }
        projectile = from;
        flight = entity.getVelocity();
        Object shooter = ((Projectile) entity).getShooter();
        if (shooter instanceof Entity) {
            // On Folia a distant shooter belongs to another thread. The flight points back to them.
            from = context.scheduler.owns((Entity) shooter) ? ((Entity) shooter).getLocation()
                    : new Location(from.getWorld(), from.getX() - 100 * flight.getX(), from.getY(),
                            from.getZ() - 100 * flight.getZ(), 0, 0);
        }
    }

    double y() {
        return from.getY();
    }

    /** A plugin's damage call spends no sprint, and gains nothing from one. */
    void fill(ServerHit hit, boolean isRealAttack) {
        hit.setAttack(kind, level);
        hit.setAttacker(from.getX(), from.getZ(), from.getYaw());
        hit.setSprint(sprinting, sprintFlag && (isRealAttack || sprinting), sprintsOnClient && isRealAttack);
        if (kind.isProjectile()) {
            hit.setProjectile(projectile.getX(), projectile.getZ(), flight.getX(), flight.getZ());
        }
    }

    /** Only for a hit that is known to be the player's own. */
    void spendSprintFlag() {
        if (fighter != null && (isCharged || level > 0)) {
            fighter.sprint.flag = false;
        }
    }
}
