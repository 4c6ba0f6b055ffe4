package org.nativekb.hook;

import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityEvent;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PendingHit.Stage;
import org.nativekb.combat.Victim;
import org.nativekb.platform.KnockbackEvents;
import org.nativekb.platform.ListenerOrder;

/**
 * Paper 1.20.4 fires its old event after Bukkit's, unless that was cancelled. So it comes for a hit's first push alone,
 * with the profile's result in it, and its listeners may change or cancel it.
 */
final class OldPushListener {
    final ListenerOrder order;

    private final CombatServices services;
    private final KnockbackApplier applier;
    private final KnockbackEvents events;

    OldPushListener(CombatServices services, KnockbackApplier applier, KnockbackEvents events) {
        this.services = services;
        this.applier = applier;
        this.events = events;
        order = new ListenerOrder(services.plugin, events.handlers(), event -> { }, this::last,
                event -> KnockbackApplier.stateOf(((Cancellable) event).isCancelled(), events.resultOf(event)));
    }

    private void last(Event event) {
        Victim victim = order.hasOtherPlugins() ? services.victims.find(((EntityEvent) event).getEntity()) : null;
        PendingHit hit = victim == null ? null : victim.pending;
        if (hit == null || !hit.isOurs() || !hit.hasSeenPush || hit.age() != 0
                || !hit.comesFrom(events.sourceOf(event))) {
            return;
        }
        PushListener.noteInterference(applier, events, order, hit, event);
        if (!hit.isOurs() && hit.stage == Stage.DEFERRED) {
            // The server sends the victim's own velocity after a cancelled push.
            applier.velocityFlag.set(victim.entity, true);
        }
    }
}
