package e2e.probe;

import com.destroystokyo.paper.event.server.ServerTickEndEvent;
import org.bukkit.Bukkit;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.plugin.Plugin;

/** Paper, whose tick ends with an event. */
final class Paper extends Modern implements Listener {
    @Override
    public void start(Plugin plugin, Runnable hold) {
        Runnable afterTick = hurried(hold);
        Bukkit.getPluginManager().registerEvent(ServerTickEndEvent.class, this, EventPriority.MONITOR,
                (listener, event) -> afterTick.run(), plugin);
    }

    @Override
    public long countTasks(Plugin owner) {
        return super.countTasks(owner) + countEntityTasks();
    }
}
