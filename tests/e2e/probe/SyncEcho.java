package e2e.probe;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;

/**
 * Echoes a bot's "sync" message. Chat bypasses the ticking thread, so this works while the server is held, and the
 * echo proves that every earlier packet, in both directions, has arrived.
 */
@SuppressWarnings("deprecation")
final class SyncEcho implements Listener {
    private volatile Field connection;
    private volatile Optional<Field> spamCount;

    @EventHandler
    public void onChat(org.bukkit.event.player.AsyncPlayerChatEvent event) {
        if (event.getMessage().equals("sync")) {
            event.setCancelled(true);
            forgiveSpam(event.getPlayer());
            // CraftBukkit fires this on the connection's own thread, whose packets overtake those that wait for it.
            ForkJoinPool.commonPool().execute(() -> event.getPlayer().sendMessage("sync"));
        }
    }

    /** CraftBukkit has no setting that exempts "sync" from its count of spam, and Spigot 1.19 ignores its own. */
    private void forgiveSpam(Player player) {
        Object handle = Reflect.call(player, "getHandle");
        if (spamCount == null) {
            connection = Reflect.fieldOfType(Reflect.parent(handle, "EntityPlayer", "ServerPlayer"),
                    ".*[.](PlayerConnection|ServerGamePacketListenerImpl)");
            spamCount = Arrays.stream(connection.getType().getDeclaredFields())
                    .filter(field -> field.getName().matches("chatThrottle|chatSpamTickCount")).findFirst();
        }
        spamCount.ifPresent(field -> {
            Object line = Reflect.read(connection, handle);
            if (field.getType() == int.class) {
                Reflect.write(field, line, 0);
            } else {
                ((AtomicInteger) Reflect.read(field, line)).set(0);
            }
        });
    }
}
