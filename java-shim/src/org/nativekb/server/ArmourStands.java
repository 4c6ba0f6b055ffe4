package org.nativekb.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.Location;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.event.player.PlayerInteractAtEntityEvent;
import org.bukkit.event.player.PlayerInteractEntityEvent;
import org.nativekb.server.internals.Forks;

/** An armour stand has a player's physics, and no AI, loot or experience. For the thread that owns its place. */
public final class ArmourStands {
    private static final boolean CAN_BE_FROZEN =
            Api.links(() -> (BiConsumer<ArmorStand, Boolean>) ArmorStand::setCanTick);

    private ArmourStands() {
    }

    /**
     * A stand that only its owner sees, and that is never saved. Projectiles fly through it whenever {@code isSolid}
     * says no, which they ask in the middle of their move. Null if the server refused it.
     */
    public static LivingEntity spawn(Server server, Player owner, Location at, BooleanSupplier isSolid) {
        ArmorStand stand = server.internals.stands.make(owner, at, isSolid);
        if (stand == null) {
            return null;
        }
        stand.setArms(true);
        stand.setBasePlate(false);
        stand.setCustomNameVisible(true);
        if (Api.HAS_UNSAVED_ENTITIES) {
            stand.setPersistent(false);
        }
        // Paper has a setting that stops armour stands from moving.
        if (CAN_BE_FROZEN) {
            stand.setCanTick(true);
        }
        // Practice plugins cancel every spawn, to keep mobs out. The newest listener has the last word.
        Listeners.Switch allow = server.listeners.prepare(CreatureSpawnEvent.class, CreatureSpawnEvent.getHandlerList(),
                EventPriority.MONITOR, false,
                event -> event.setCancelled(event.isCancelled() && !stand.equals(event.getEntity())));
        allow.setOn(true);
        boolean isAdded = server.internals.stands.addToWorld(owner, stand);
        allow.setOn(false);
        return isAdded ? stand : null;
    }

    public static void move(Entity stand, Location to) {
        if (Forks.isFolia()) {
            stand.teleportAsync(to);
        } else {
            stand.teleport(to);
        }
    }

    /** Listeners that keep some armour stands from being broken or dressed. {@code onDamage} gets their damage. */
    public static List<Listeners.Switch> protect(Listeners listeners, Predicate<Entity> isOurs,
            Consumer<EntityDamageEvent> onDamage) {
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
        // A portal would put a plain copy in its place.
        all.add(listeners.prepare(EntityPortalEvent.class, EntityPortalEvent.getHandlerList(), EventPriority.HIGHEST,
                event -> event.setCancelled(isOurs.test(event.getEntity()))));
        return all;
    }
}
