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
                event -> before((PlayerVelocityEvent) event), this::afterPlugin,
                event -> after((PlayerVelocityEvent) event));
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
        Vector ours = takeover.decide(attack, delivery, servers);
        sendings.put(event, new Sending(attack, event, delivery, servers, ours));
    }

    private void afterPlugin(Event event, String plugin) {
        Sending sending = sendings.get(event);
        if (sending != null) {
            sending.afterPlugin(plugin);
        }
    }

    private void after(PlayerVelocityEvent event) {
        Sending sending = sendings.remove(event);
        Vector sent = event.isCancelled() ? null : event.getVelocity();
        if (sending != null) {
            sent = sending.giveWayToOtherPlugins();
            takeover.finish(sending.attack, sent);
        }
        if (sent != null) {
            context.ping.onPush(event.getPlayer(), sent, sending != null && sending.delivery != Delivery.DEFERRED);
        }
    }
}
