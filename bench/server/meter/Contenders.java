package e2e.probe;

import org.bukkit.Bukkit;
import org.bukkit.event.HandlerList;
import org.bukkit.plugin.Plugin;

/**
 * Switches plugins off and on. Their classes stay loaded, and so stay compiled. The server's own disablePlugin will not
 * do, because Paper's closes the plugin's jar.
 */
final class Contenders {
    private Contenders() {
    }

    static void disable(Plugin plugin) {
        setEnabled(plugin, false);
        Bukkit.getScheduler().cancelTasks(plugin);
        Bukkit.getServicesManager().unregisterAll(plugin);
        HandlerList.unregisterAll(plugin);
    }

    static void enable(Plugin plugin) {
        setEnabled(plugin, true);
    }

    private static void setEnabled(Plugin plugin, boolean isEnabled) {
        Internals.invoke(Internals.method(plugin, "setEnabled", 1), plugin, isEnabled);
    }
}
