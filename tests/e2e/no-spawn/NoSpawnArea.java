package e2e.nospawn;

import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.world.WorldInitEvent;
import org.bukkit.plugin.java.JavaPlugin;

/** Spares a server the hundreds of chunks around each world's spawn. The probe starts too late for the first world. */
public final class NoSpawnArea extends JavaPlugin implements Listener {
    @Override
    public void onEnable() {
        getServer().getPluginManager().registerEvents(this, this);
    }

    @EventHandler
    public void skipSpawnArea(WorldInitEvent event) {
        event.getWorld().setKeepSpawnInMemory(false);
    }
}
