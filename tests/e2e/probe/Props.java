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
import org.bukkit.entity.EnderCrystal;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.FishHook;
import org.bukkit.entity.LargeFireball;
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
    private static final float FIREBALL_POWER = 2;
    /** Versions differ on whether a fireball makes its last move before it bursts, so that move is short. */
    private static final double FIREBALL_SPEED = 0.004;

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
        Creature rooted;
        // One zombie in 400 comes on a chicken. StillWorld keeps the chicken out, and the server drops its rider too.
        do {
            rooted = keep((Creature) location.getWorld().spawnEntity(location, type));
        } while (rooted instanceof Zombie && (rooted.isDead() || rooted.isInsideVehicle()));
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
        Player npc = npcMaker().spawn(name, location);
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

    /** A bedwars fireball, which flies straight down from there. */
    void dropFireball(Player owner, Location location) {
        LargeFireball fireball = keep(location.getWorld().spawn(location, LargeFireball.class));
        fireball.setShooter(owner);
        fireball.setYield(FIREBALL_POWER);
        fireball.setIsIncendiary(false);
        fireball.setDirection(new Vector(0, -1, 0));
        fireball.setVelocity(new Vector(0, -FIREBALL_SPEED, 0));
    }

    /** Returns the id by which clients know the end crystal. */
    int spawnCrystal(Location location) {
        return keep(location.getWorld().spawn(location, EnderCrystal.class)).getEntityId();
    }

    /** A minecart fires an event in every tick, after each entity that was spawned before it. */
    void spawnMinecart(Location location) {
        keep(location.getWorld().spawnEntity(location, EntityType.MINECART));
    }

    long countAlive() {
        return entities.stream().filter(Entity::isValid).count();
    }

    void clear() {
        entities.stream().filter(Entity::isValid).forEach(Entity::remove);
        entities.clear();
        npcs.forEach(npc -> npcMaker().remove(npc));
        npcs.clear();
        while (!replaced.isEmpty()) {
            replaced.pop().update(true, false);
        }
        mob = null;
    }

    private static Npcs npcMaker() {
        return ProbePlugin.compiled(Npcs.class, "probe.npcs");
    }

    private <T extends Entity> T keep(T entity) {
        entities.add(entity);
        return entity;
    }
}
