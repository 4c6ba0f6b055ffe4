package org.nativekb.host;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import net.minecraft.server.v1_8_R3.EntityArmorStand;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.World;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.CreatureSpawnEvent;

/** A world with a floor at y = 64, which is also its own internals. Reading an unloaded chunk fails the test. */
public final class Land implements World {
    public static final int FLOOR = 64;

    /** Chunks from this one southwards are not loaded. */
    public int firstUnloadedZ = Integer.MAX_VALUE;
    public int blocksRead;

    /** The share of a victim that an explosion sees. */
    public float exposure = 1;

    /** Needed only to add entities. */
    public Host host;

    List<Mob> entities = List.of();

    private final String name;
    private final UUID uid = UUID.randomUUID();
    private final Map<List<Integer>, Filling> placed = new HashMap<>();

    private record Filling(Material getType, double height) implements Block {
        @Override
        public boolean isEmpty() {
            return getType == Material.AIR;
        }
    }

    public static final class AxisAlignedBB {
        public final double a;
        public final double b;
        public final double c;
        public final double d;
        public final double e;
        public final double f;

        public AxisAlignedBB(double a, double b, double c, double d, double e, double f) {
            this.a = a;
            this.b = b;
            this.c = c;
            this.d = d;
            this.e = e;
            this.f = f;
        }
    }

    public record Vec3D(double x, double y, double z) {
    }

    public Land(String name) {
        this.name = name;
    }

    /** Fills a layer near the origin, from one z southwards. A height of 0 stops nobody. */
    public void fill(int y, int fromZ, String type, double height) {
        for (int z = fromZ; z < 40; z++) {
            for (int x = -2; x < 2; x++) {
                placed.put(List.of(x, y, z), new Filling(Material.valueOf(type), height));
            }
        }
    }

    /** The highest top under a player's feet. */
    public double floorUnder(double y, double z) {
        return a(new AxisAlignedBB(-0.3, y - 8, z - 0.3, 0.3, y, z + 0.3)).stream().mapToDouble(box -> box.e)
                .filter(top -> top <= y).max().orElse(Double.NEGATIVE_INFINITY);
    }

    public Land getHandle() {
        return this;
    }

    public float a(Vec3D centre, AxisAlignedBB victim) {
        return centre.z > victim.c && centre.z < victim.f && centre.y > victim.b + 1 ? 1 : exposure;
    }

    public List<AxisAlignedBB> a(AxisAlignedBB area) {
        List<AxisAlignedBB> boxes = new ArrayList<>();
        for (int x = (int) Math.floor(area.a); x <= area.d; x++) {
            for (int z = (int) Math.floor(area.c); z <= area.f; z++) {
                for (int y = (int) Math.floor(area.b) - 1; y <= area.e; y++) {
                    double height = fillingAt(x, y, z).height;
                    if (height > 0) {
                        boxes.add(new AxisAlignedBB(x, y, z, x + 1, y + height, z + 1));
                    }
                }
            }
        }
        return boxes;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public UUID getUID() {
        return uid;
    }

    @Override
    public boolean isChunkLoaded(int x, int z) {
        return z < firstUnloadedZ;
    }

    @Override
    public Block getBlockAt(int x, int y, int z) {
        if (!isChunkLoaded(x >> 4, z >> 4)) {
            throw new AssertionError("this would load a chunk");
        }
        blocksRead++;
        return fillingAt(x, y, z);
    }

    @Override
    public Entity spawnEntity(Location at, EntityType type) {
        EntityArmorStand stand = new EntityArmorStand(this, at.getX(), at.getY(), at.getZ());
        addEntity(stand, CreatureSpawnEvent.SpawnReason.CUSTOM);
        return stand.getBukkitEntity();
    }

    /** As World.addEntity of WindSpigot 55a609f: the event comes first, and may keep the entity out. */
    public boolean addEntity(net.minecraft.server.v1_8_R3.Entity entity, CreatureSpawnEvent.SpawnReason reason) {
        Mob mob = entity.getBukkitEntity();
        return !host.events.fire(new CreatureSpawnEvent(mob)).isCancelled() && host.entities.add(mob);
    }

    private Filling fillingAt(int x, int y, int z) {
        return placed.getOrDefault(List.of(x, y, z),
                y == FLOOR - 1 ? new Filling(Material.STONE, 1) : new Filling(Material.AIR, 0));
    }

    @Override
    public <T extends Entity> List<T> getEntitiesByClass(Class<T> type) {
        return entities.stream().filter(type::isInstance).map(type::cast).toList();
    }
}
