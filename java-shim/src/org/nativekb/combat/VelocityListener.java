package org.nativekb.combat;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.event.Event;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.ServerHit.Delivery;
import org.nativekb.platform.ListenerOrder;

/** Puts the profile's velocity into the event that sends a hit's. */
final class VelocityListener {
    final ListenerOrder order;

    private final Context context;
    private final Takeover takeover;
    private final Map<Event, Sending> sendings = new ConcurrentHashMap<>();

    VelocityListener(Context context, Takeover takeover) {
        this.context = context;
        this.takeover = takeover;
        order = new ListenerOrder(context.plugin, PlayerVelocityEvent.getHandlerList(),
                event -> before((PlayerVelocityEvent) event), this::afterPlugin, this::after);
    }

    private void before(PlayerVelocityEvent event) {
        Fighter victim = context.isOnServerThread() ? context.fighters.of(event.getPlayer()) : null;
        Attack attack = victim == null ? null : victim.incoming;
        if (attack == null) {
            return;
        }
        victim.incoming = null;
        Vector servers = victim.player.getVelocity();
        Delivery delivery = attack.deliveryOf(event.getVelocity(), servers);
        if (delivery == null || event.isCancelled()) {
            return;
        }
        if (delivery != Delivery.DEFERRED) {
            attack.source.spendSprintFlag();
        }
        sendings.put(event, new Sending(attack, event, servers, takeover.decide(attack, delivery, servers)));
    }

    private void afterPlugin(Event event, String plugin) {
        Sending sending = sendings.get(event);
        if (sending != null) {
            sending.afterPlugin(plugin);
        }
    }

    private void after(Event event) {
        Sending sending = sendings.remove(event);
        if (sending != null) {
            takeover.finish(sending.attack, sending.giveWayToOtherPlugins());
        }
    }
}
