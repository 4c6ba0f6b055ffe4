package io.papermc.paper.threadedregions.scheduler;

import java.util.function.Consumer;
import org.bukkit.plugin.Plugin;
import org.nativekb.declarations.Since;

@Since(paper = "1.20.1")
public interface GlobalRegionScheduler {
    void execute(Plugin plugin, Runnable run);

    ScheduledTask run(Plugin plugin, Consumer<ScheduledTask> task);

    ScheduledTask runDelayed(Plugin plugin, Consumer<ScheduledTask> task, long delayTicks);
}
