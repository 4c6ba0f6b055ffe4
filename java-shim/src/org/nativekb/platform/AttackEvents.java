package org.nativekb.platform;

import java.lang.reflect.Method;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Cancellable;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.RegisteredListener;

/** Clicks through Paper's API. */
final class AttackEvents implements Clicks, Listener {
    private static final String EVENT = "io.papermc.paper.event.player.PrePlayerAttackEntityEvent";
    private static final Method ATTACKED = Reflection.method(EVENT, "getAttacked");
    private static final Method ATTACK = Reflection.method(Player.class, "attack", Entity.class);

    /** The server's own tolerance for an attack packet. The API call checks none. */
    private static final double REACH = 6;

    private final Receiver receiver;
    private final HeldSwings swings;
    private final ThreadLocal<Player> replaying = new ThreadLocal<>();

    AttackEvents(Plugin plugin, Receiver receiver) {
        this.receiver = receiver;
        swings = new HeldSwings(plugin);
        Reflection.handlersOf(EVENT).register(
                new RegisteredListener(this, (self, event) -> onAttack(event), EventPriority.HIGHEST, plugin, true));
    }

    static boolean exist() {
        return ATTACKED != null && ATTACK != null;
    }

    /** Every player is watched already, since the attack's charge has to be read here too. */
    @Override
    public Runnable watch(Player player) {
        return () -> swings.forget(player);
    }

    private void onAttack(Event event) {
        Player attacker = ((PlayerEvent) event).getPlayer();
        Entity target = (Entity) Reflection.call(ATTACKED, event);
        boolean isFresh = replaying.get() != attacker;
        if (isFresh && receiver.holds(attacker, target.getEntityId(), () -> replay(attacker, target))) {
            ((Cancellable) event).setCancelled(true);
            swings.holdNext(attacker);
        } else {
            swings.forget(attacker);
            receiver.lands(attacker, target.getEntityId());
        }
    }

    private void replay(Player attacker, Entity target) {
        Location from = attacker.getLocation();
        Location to = target.getLocation();
        if (attacker.isDead() || from.getWorld() != to.getWorld() || from.distance(to) > REACH) {
            return;
        }
        replaying.set(attacker);
        try {
            Reflection.call(ATTACK, attacker, target);
            swings.release(attacker);
        } finally {
            replaying.remove();
        }
    }
}
