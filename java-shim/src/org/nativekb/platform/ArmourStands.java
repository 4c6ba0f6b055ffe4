package org.nativekb.platform;

import java.util.Arrays;
import java.util.List;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;

/** An armour stand has a player's physics, and no AI, loot or experience. For the thread that owns its place. */
public final class ArmourStands {
    private static final Object TYPE = Reflection.constant(EntityType.class.getName(), "ARMOR_STAND");
    private static final boolean CAN_STAY_UNSAVED =
            Reflection.method(Entity.class, "setPersistent", boolean.class) != null;

    /** Paper has a setting that stops armour stands from moving, and setCanTick overrides it. */
    private static final List<NamedMethod> SWITCHED_ON =
            Arrays.asList(flag("setArms"), flag("setCustomNameVisible"), flag("setCanTick"));
    private static final List<NamedMethod> SWITCHED_OFF = Arrays.asList(flag("setPersistent"), flag("setBasePlate"));
    private static final NamedMethod SET_NAME = new NamedMethod("setCustomName", String.class);
    private static final NamedMethod REMOVE = new NamedMethod("remove");
    private static final NamedMethod TELEPORT = new NamedMethod("teleport", Location.class);
    /** Folia has no other way. */
    private static final NamedMethod TELEPORT_ASYNC = new NamedMethod("teleportAsync", Location.class);

    private ArmourStands() {
    }

    /** From 1.8. */
    public static boolean exist() {
        return TYPE != null;
    }

    /** Before 1.13 a world is saved with every entity that is in it. */
    public static boolean canStayUnsaved() {
        return CAN_STAY_UNSAVED;
    }

    /** The result is not valid if another plugin cancelled the spawn. */
    public static LivingEntity spawn(Location at) {
        LivingEntity stand = (LivingEntity) at.getWorld().spawnEntity(at, (EntityType) TYPE);
        SWITCHED_ON.forEach(setter -> setter.callIfPresent(stand, true));
        SWITCHED_OFF.forEach(setter -> setter.callIfPresent(stand, false));
        return stand;
    }

    public static void setName(Entity stand, String name) {
        SET_NAME.callIfPresent(stand, name);
    }

    public static void move(Entity stand, Location to) {
        if (TELEPORT_ASYNC.callIfPresent(stand, to) == null) {
            TELEPORT.callIfPresent(stand, to);
        }
    }

    public static void remove(Entity stand) {
        REMOVE.callIfPresent(stand);
    }

    private static NamedMethod flag(String setter) {
        return new NamedMethod(setter, boolean.class);
    }
}
