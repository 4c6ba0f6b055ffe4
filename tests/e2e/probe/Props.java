package e2e.probe;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.entity.Zombie;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;

/** The projectiles, mobs and TNT of one scene. */
final class Props {
    private final Platform platform;
    private final List<Entity> entities = new ArrayList<>();
    private LivingEntity mob;

    Props(Platform platform) {
        this.platform = platform;
    }

    /** The projectile starts at the shooter's eyes, and does not scatter as a client's shot would. */
    Projectile launch(Player shooter, EntityType type, Vector velocity) {
        return keep(shooter.launchProjectile(type.getEntityClass().asSubclass(Projectile.class), velocity));
    }

    void launchPunchArrow(Player shooter, int level, Vector velocity) {
        platform.setPunch((Arrow) launch(shooter, EntityType.ARROW, velocity), level);
    }

    /** Returns the id by which clients know the mob. */
    int spawnMob(EntityType type, Location location) {
        mob = keep((LivingEntity) location.getWorld().spawnEntity(location, type));
        platform.keepStill(mob);
        return mob.getEntityId();
    }

    @SuppressWarnings("deprecation")
    void spawnZombie(Location location, Player target) {
        Zombie zombie = keep(location.getWorld().spawn(location, Zombie.class));
        zombie.setBaby(false);
        zombie.getEquipment().clear();
        // Or the sun would set it alight, and it would pass the fire on.
        zombie.getEquipment().setHelmet(new ItemStack(Material.IRON_HELMET));
        platform.root(zombie);
        zombie.setTarget(target);
    }

    /** The scene's latest mob. */
    LivingEntity mob() {
        return mob;
    }

    void detonate(Location location) {
        TNTPrimed tnt = keep(location.getWorld().spawn(location, TNTPrimed.class));
        // Primed TNT hops in a random direction.
        tnt.setVelocity(new Vector());
        tnt.setFuseTicks(0);
    }

    void clear() {
        entities.stream().filter(Entity::isValid).forEach(Entity::remove);
        entities.clear();
        mob = null;
    }

    private <T extends Entity> T keep(T entity) {
        entities.add(entity);
        return entity;
    }
}
