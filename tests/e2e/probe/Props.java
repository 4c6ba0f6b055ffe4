package e2e.probe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.block.BlockState;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.Creature;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.FishHook;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.entity.Wolf;
import org.bukkit.entity.Zombie;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;

/** The projectiles, mobs, NPCs, blocks and TNT of one scene. */
final class Props {
    private final Platform platform;
    private final List<Entity> entities = new ArrayList<>();
    private final List<Player> npcs = new ArrayList<>();
    private final Deque<BlockState> replaced = new ArrayDeque<>();
    private LivingEntity mob;

    Props(Platform platform) {
        this.platform = platform;
    }

    /** The projectile starts at the shooter's eyes, and does not scatter as a client's shot would. */
    Projectile launch(Player shooter, EntityType type, Vector velocity) {
        Class<? extends Projectile> kind = type.getEntityClass().asSubclass(Projectile.class);
        boolean isHook = FishHook.class.isAssignableFrom(kind);
        return keep(isHook ? platform.castHook(shooter, velocity) : shooter.launchProjectile(kind, velocity));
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

    /** Returns a grown, unarmed mob that cannot walk, and keeps its will to attack. */
    @SuppressWarnings("deprecation")
    Creature spawnRooted(EntityType type, Location location) {
        Creature rooted = keep((Creature) location.getWorld().spawnEntity(location, type));
        if (rooted instanceof Zombie) {
            ((Zombie) rooted).setBaby(false);
        }
        rooted.getEquipment().clear();
        // Or the sun would set a zombie alight, and it would pass the fire on.
        rooted.getEquipment().setHelmet(new ItemStack(Material.IRON_HELMET));
        platform.root(rooted);
        return rooted;
    }

    /** Returns the id of a tame wolf, which defends its owner. */
    int spawnPet(Location location, Player owner) {
        Wolf wolf = (Wolf) spawnRooted(EntityType.WOLF, location);
        wolf.setOwner(owner);
        return wolf.getEntityId();
    }

    /** Returns the id by which clients know the NPC. */
    int spawnNpc(String name, Location location) {
        Player npc = platform.spawnNpc(name, location);
        npcs.add(npc);
        return npc.getEntityId();
    }

    /** Changes a block until the scene ends. */
    void layBlock(Block block, String description) {
        replaced.push(block.getState());
        platform.setBlock(block, description);
    }

    Entity find(int id) {
        return entities.stream().filter(entity -> entity.getEntityId() == id).findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No such entity: " + id));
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
        npcs.forEach(platform::removeNpc);
        npcs.clear();
        while (!replaced.isEmpty()) {
            replaced.pop().update(true, false);
        }
        mob = null;
    }

    private <T extends Entity> T keep(T entity) {
        entities.add(entity);
        return entity;
    }
}
