package e2e.probe;

import java.util.concurrent.ForkJoinPool;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;

/**
 * Echoes a bot's "sync" message. Chat bypasses the ticking thread, so this works while the server is held, and the
 * echo proves that every earlier packet, in both directions, has arrived.
 */
@SuppressWarnings("deprecation")
final class SyncEcho implements Listener {
    @EventHandler
    public void onChat(org.bukkit.event.player.AsyncPlayerChatEvent event) {
        if (event.getMessage().equals("sync")) {
            event.setCancelled(true);
            // CraftBukkit fires this on the connection's own thread, whose packets overtake those that wait for it.
            ForkJoinPool.commonPool().execute(() -> event.getPlayer().sendMessage("sync"));
        }
    }
}
