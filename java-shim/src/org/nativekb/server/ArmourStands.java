package org.nativekb.server;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.bukkit.Location;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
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
    private static final boolean CAN_BE_HIDDEN =
            Api.links(() -> (BiConsumer<Entity, Boolean>) Entity::setVisibleByDefault);

    private ArmourStands() {
    }

    /**
     * A stand that only its owner sees, and that is never saved. Projectiles fly through it whenever {@code isSolid}
     * says no, which they ask in the middle of their move. The result is not valid if the server refused it.
     */
    public static LivingEntity spawn(Server server, Player owner, Location at, BooleanSupplier isSolid) {
        ArmorStand stand = despitePlugins(server.listeners, () -> {
            ArmorStand own = server.internals.stands.spawn(owner, at, isSolid);
            return own == null ? spawnPlain(server, owner, at) : own;
        });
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
        server.internals.stands.allowBuildingIn(stand);
        return stand;
    }

    /** Practice plugins cancel every spawn, to keep mobs out. The newest listener has the last word. */
    private static ArmorStand despitePlugins(Listeners listeners, Supplier<ArmorStand> spawn) {
        Thread ours = Thread.currentThread();
        Consumer<CreatureSpawnEvent> uncancel = event -> {
            if (Thread.currentThread() == ours && event.getEntity() instanceof ArmorStand) {
                event.setCancelled(false);
            }
        };
        Listeners.Switch allow = listeners.prepare(CreatureSpawnEvent.class, CreatureSpawnEvent.getHandlerList(),
                EventPriority.MONITOR, false, uncancel);
        allow.setOn(true);
        try {
            return spawn.get();
        } finally {
            allow.setOn(false);
        }
    }

    /** As much as the public API allows, for a server whose internals are not as we expect. */
    private static ArmorStand spawnPlain(Server server, Player owner, Location at) {
        ArmorStand stand = (ArmorStand) at.getWorld().spawnEntity(at, EntityType.ARMOR_STAND);
        if (CAN_BE_HIDDEN) {
            stand.setVisibleByDefault(false);
            owner.showEntity(server.plugin, stand);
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
