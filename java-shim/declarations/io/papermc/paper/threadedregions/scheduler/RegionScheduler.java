package io.papermc.paper.threadedregions.scheduler;

import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.plugin.Plugin;
import org.nativekb.declarations.Since;

@Since(paper = "1.20.1")
public interface RegionScheduler {
    void execute(Plugin plugin, Location location, Runnable run);

    ScheduledTask run(Plugin plugin, Location location, Consumer<ScheduledTask> task);

    ScheduledTask runDelayed(Plugin plugin, Location location, Consumer<ScheduledTask> task, long delayTicks);
}
