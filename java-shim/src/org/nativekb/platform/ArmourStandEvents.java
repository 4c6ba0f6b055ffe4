package org.nativekb.platform;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.plugin.Plugin;

/** Keeps some armour stands from being broken, dressed or saved. It listens only while it is switched on. */
public final class ArmourStandEvents {
    private static final NamedMethod CLICKED = new NamedMethod("getRightClicked");

    private final List<SwitchedListener> listeners = new ArrayList<>();
    private final Predicate<Entity> isOurs;

    /** {@code onDamage} gets their damage events, cancelled. The last two run only where entities are always saved. */
    public ArmourStandEvents(Plugin plugin, Predicate<Entity> isOurs, Consumer<EntityDamageEvent> onDamage,
            Runnable beforeWorldSave, Runnable beforeChunkUnload) {
        this.isOurs = isOurs;
        // First, so that protection plugins have nothing to warn of; and last, in case one has allowed it again.
        listeners.add(new SwitchedListener(plugin, EntityDamageEvent.getHandlerList(), EventPriority.LOWEST,
                event -> cancelIfOurs(event, ((EntityDamageEvent) event).getEntity())));
        listeners.add(new SwitchedListener(plugin, EntityDamageEvent.getHandlerList(), EventPriority.HIGHEST, false,
                event -> passOn((EntityDamageEvent) event, onDamage)));
        listen(plugin, "player.PlayerInteractAtEntityEvent", this::cancelUse);
        listen(plugin, "player.PlayerArmorStandManipulateEvent", this::cancelUse);
        if (!ArmourStands.canStayUnsaved()) {
            listen(plugin, "world.WorldSaveEvent", event -> beforeWorldSave.run());
            listen(plugin, "world.ChunkUnloadEvent", event -> beforeChunkUnload.run());
        }
    }

    public void setOn(boolean isNeeded) {
        listeners.forEach(listener -> listener.setOn(isNeeded));
    }

    private void listen(Plugin plugin, String event, Consumer<Event> action) {
        listeners.add(new SwitchedListener(plugin, Reflection.handlersOf("org.bukkit.event." + event),
                EventPriority.HIGHEST, action));
    }

    private void passOn(EntityDamageEvent event, Consumer<EntityDamageEvent> onDamage) {
        if (cancelIfOurs(event, event.getEntity())) {
            onDamage.accept(event);
        }
    }

    private void cancelUse(Event event) {
        cancelIfOurs(event, (Entity) CLICKED.callIfPresent(event));
    }

    private boolean cancelIfOurs(Event event, Entity entity) {
        boolean isCancelled = isOurs.test(entity);
        if (isCancelled) {
            ((Cancellable) event).setCancelled(true);
        }
        return isCancelled;
    }
}
