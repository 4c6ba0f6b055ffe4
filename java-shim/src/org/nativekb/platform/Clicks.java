package org.nativekb.platform;

import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Shows attacks as they arrive. A click inside the victim's no-damage window fires no Bukkit event. */
public interface Clicks {
    /** Called on the attacker's thread. */
    interface Receiver {
        /** True to hold the click back; {@code replay} then makes the server handle it. */
        boolean holds(Player attacker, int targetId, Runnable replay);

        /** The server is about to handle this click. */
        void lands(Player attacker, int targetId);
    }

    static Clicks of(Plugin plugin, Receiver receiver) {
        return AttackEvents.exist() ? new AttackEvents(plugin, receiver)
                : player -> ClickTap.open(plugin.getServer(), player, receiver);
    }

    /** Returns what stops the watching. Throws on a server where it cannot be done. */
    Runnable watch(Player player) throws ReflectiveOperationException;
}
