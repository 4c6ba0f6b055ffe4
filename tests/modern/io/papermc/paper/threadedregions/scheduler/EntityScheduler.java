package io.papermc.paper.threadedregions.scheduler;

import java.util.function.Consumer;
import org.bukkit.plugin.Plugin;

public interface EntityScheduler {
    boolean execute(Plugin plugin, Runnable run, Runnable retired, long delay);

    ScheduledTask run(Plugin plugin, Consumer<ScheduledTask> task, Runnable retired);

    ScheduledTask runDelayed(Plugin plugin, Consumer<ScheduledTask> task, Runnable retired, long delayTicks);
}
