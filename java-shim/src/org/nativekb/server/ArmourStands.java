package org.nativekb.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.Location;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.WorldSaveEvent;
import org.nativekb.server.internals.Forks;

/** An armour stand has a player's physics, and no AI, loot or experience. For the thread that owns its place. */
public final class ArmourStands {
    /** Before 1.13 a world is saved with every entity that is in it. */
    private static final boolean CAN_STAY_UNSAVED =
            Api.links(() -> (BiConsumer<Entity, Boolean>) Entity::setPersistent);
    private static final boolean CAN_BE_FROZEN =
            Api.links(() -> (BiConsumer<ArmorStand, Boolean>) ArmorStand::setCanTick);

    private ArmourStands() {
    }

    /** The result is not valid if another plugin cancelled the spawn. */
    public static LivingEntity spawn(Location at) {
        ArmorStand stand = (ArmorStand) at.getWorld().spawnEntity(at, EntityType.ARMOR_STAND);
        stand.setArms(true);
        stand.setBasePlate(false);
        stand.setCustomNameVisible(true);
        if (CAN_STAY_UNSAVED) {
            stand.setPersistent(false);
        }
        // Paper has a setting that stops armour stands from moving.
        if (CAN_BE_FROZEN) {
            stand.setCanTick(true);
        }
        return stand;
    }

    public static void move(Entity stand, Location to) {
        if (Forks.isFolia()) {
            stand.teleportAsync(to);
        } else {
            stand.teleport(to);
        }
    }

    /**
     * Listeners that keep some armour stands from being broken, dressed or saved. {@code onDamage} gets their damage
     * events, cancelled. The last two run only where entities are always saved.
     */
    public static List<Listeners.Switch> protect(Listeners listeners, Predicate<Entity> isOurs,
            Consumer<EntityDamageEvent> onDamage, Runnable beforeWorldSave, Runnable beforeChunkUnload) {
        List<Listeners.Switch> all = new ArrayList<>();
        if (!Api.HAS_ARMOUR_STANDS) {
            return all;
        }
        // First, so that protection plugins have nothing to warn of; and last, in case one has allowed it again.
        HandlerList damage = EntityDamageEvent.getHandlerList();
        all.add(listeners.prepare(EntityDamageEvent.class, damage, EventPriority.LOWEST,
                event -> event.setCancelled(isOurs.test(event.getEntity()))));
        all.add(listeners.prepare(EntityDamageEvent.class, damage, EventPriority.HIGHEST, false, event -> {
            if (isOurs.test(event.getEntity())) {
                event.setCancelled(true);
                onDamage.accept(event);
            }
        }));
        for (HandlerList uses : Arrays.asList(PlayerInteractAtEntityEvent.getHandlerList(),
                PlayerArmorStandManipulateEvent.getHandlerList())) {
            all.add(listeners.prepare(PlayerInteractEntityEvent.class, uses, EventPriority.HIGHEST,
                    event -> event.setCancelled(isOurs.test(event.getRightClicked()))));
        }
        if (!CAN_STAY_UNSAVED) {
            all.add(listeners.prepare(Event.class, WorldSaveEvent.getHandlerList(), EventPriority.HIGHEST,
                    event -> beforeWorldSave.run()));
            all.add(listeners.prepare(Event.class, ChunkUnloadEvent.getHandlerList(), EventPriority.HIGHEST,
                    event -> beforeChunkUnload.run()));
        }
        return all;
    }
}
