package org.nativekb.platform;

import java.lang.reflect.Field;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.bukkit.Server;

/**
 * From 1.9 to 1.13 a tick runs its tasks before its packets. A task then comes too late for a click, since the victim
 * has moved, and too early for a push, which the victim's own move can still weaken.
 */
public final class AfterPackets {
    private AfterPackets() {
    }

    /** Runs jobs between the packets and the entities' moves. Null on a server whose tasks run there anyway. */
    public static Executor of(Server server) {
        if (!ServerFeatures.IS_MODERN || ServerFeatures.SENDS_NEXT_TICK) {
            return null;
        }
        Object game = Handles.of(server);
        Field field = game == null ? null : Reflection.publicField(game.getClass(), "processQueue");
        @SuppressWarnings("unchecked")
        Queue<Runnable> queue = field == null ? null : (Queue<Runnable>) Reflection.read(field, game);
        return queue == null ? null : queue::add;
    }
}
