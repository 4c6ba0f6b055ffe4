package org.nativekb.platform;

import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** Shows attacks as they arrive. A click inside the victim's no-damage window fires no Bukkit event. */
public interface Clicks {
    /** Called on the attacker's thread. */
    interface Receiver {
        /** Whether this click should wait for the end of the victim's window. */
        boolean isEarly(Player attacker, int targetId);

        /** From any thread: false if a click that arrives now cannot be early when its turn comes. */
        boolean mayBeEarly(int targetId);

        /** Takes an early click. {@code replay} makes the server handle it; {@code giveBack} runs if it cannot land. */
        void hold(Player attacker, int targetId, Runnable replay, Runnable giveBack);

        /** The server is about to handle this click. */
        void beforeAttack(Player attacker, int targetId);
    }

    static Clicks of(Plugin plugin, Receiver receiver) {
        return AttackEvents.exist() ? new AttackEvents(plugin, receiver) : new AttackPackets(plugin, receiver);
    }

    /** Whether {@link Receiver#beforeAttack} comes for every attack, watched or not. */
    boolean announcesEveryClick();

    /** False on a server that is known to have no way. */
    boolean canWork();

    /** Whether a profile in use has an attack buffer. */
    void setHolding(boolean isNeeded);

    /**
     * Returns what stops the watching. {@code onIdle} may run, on any thread, once the player has not attacked for a
     * while. Throws on a server where it cannot be done.
     */
    Runnable watch(Player player, Runnable onIdle) throws ReflectiveOperationException;
}
