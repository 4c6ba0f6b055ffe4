package net.minecraft.server.v1_8_R3;

import java.util.Random;
import org.nativekb.host.Land;
import org.nativekb.host.Mob;

/** Also its own attribute map, and the resistance in that. */
public class Entity {
    public boolean velocityChanged;
    public int noDamageTicks;
    public float yaw;
    public float pitch;
    protected Random random = new Random();

    private final Mob mob;
    private final int id;
    private boolean blocksBuilding = true;

    public Entity(Mob mob) {
        this.mob = mob;
        id = mob.getEntityId();
    }

    public Mob getBukkitEntity() {
        return mob;
    }

    /** The tracker asks this before it tells a client of the entity. */
    public boolean isShownTo(EntityPlayer player) {
        return true;
    }

    /** Each projectile asks this of the entities near its path. */
    public boolean isInteractable() {
        return false;
    }

    public boolean isInWayOfBlocks() {
        return blocksBuilding;
    }

    /** The game looks an entity's saved name up by its exact class. */
    public boolean save(NBTTagCompound tag) {
        return isKnown(getClass());
    }

    private static boolean isKnown(Class<?> type) {
        return type.getName().startsWith("net.minecraft.");
    }

    /** Its pitch is random. */
    public void makeSound() {
        random.nextFloat();
    }

    /** What a plugin has added to the attack charge. */
    public int chargeTicksGiven() {
        return 0;
    }

    public Land.AxisAlignedBB getBoundingBox() {
        return new Land.AxisAlignedBB(mob.x - 0.3, mob.y, mob.z - 0.3, mob.x + 0.3, mob.y + 1.8, mob.z + 0.3);
    }

    public Entity getAttributeMap() {
        return this;
    }

    public Object a(String attribute) {
        if ("generic.attackSpeed".equals(attribute)) {
            return mob.attackSpeedModifiers;
        }
        return "generic.knockbackResistance".equals(attribute) ? this : null;
    }

    public double getValue() {
        return mob.resistance;
    }
}
