package io.papermc.paper.threadedregions.scheduler;

import java.util.function.Consumer;
import org.bukkit.plugin.Plugin;
import org.nativekb.declarations.Since;

@Since(paper = "1.20.1")
public interface EntityScheduler {
    boolean execute(Plugin plugin, Runnable run, Runnable retired, long delay);

    ScheduledTask run(Plugin plugin, Consumer<ScheduledTask> task, Runnable retired);

    ScheduledTask runDelayed(Plugin plugin, Consumer<ScheduledTask> task, Runnable retired, long delayTicks);
}
