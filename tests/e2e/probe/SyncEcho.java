package e2e.probe;

import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.player.AsyncPlayerChatEvent;

/**
 * Echoes a bot's "sync" message. Chat bypasses the main thread, so this works while the server is held, and the echo
 * proves that every earlier packet, in both directions, has arrived.
 */
final class SyncEcho implements Listener {
    @EventHandler
    public void onChat(AsyncPlayerChatEvent event) {
        if (event.getMessage().equals("sync")) {
            event.setCancelled(true);
            event.getPlayer().sendMessage("sync");
        }
    }
}
