package org.nativekb.modern;

import io.papermc.paper.threadedregions.EntityScheduler;
import io.papermc.paper.threadedregions.scheduler.AsyncScheduler;
import io.papermc.paper.threadedregions.scheduler.ScheduledTask;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.bukkit.plugin.Plugin;
import org.bukkit.scheduler.BukkitTask;
import org.nativekb.family.Feature;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;
import org.nativekb.host.Mob;
import org.nativekb.host.Tasks;

/** Folia's schedulers, with everything in one region. Paper has them too from 1.20, beside Bukkit's. */
public final class RegionTasks extends Tasks {
    /** The running test's. An entity that a test makes does not know its server. */
    public static RegionTasks current;

    public final TaskQueue global = new TaskQueue(this, () -> false);
    public final TaskQueue region = new TaskQueue(this, () -> false);
    public final AsyncScheduler async = this::runNow;

    private final Host host;
    private final Map<Mob, TaskQueue> byEntity = Collections.synchronizedMap(new LinkedHashMap<>());
    private boolean isInGlobalRegion;

    public RegionTasks(Host host) {
        this.host = host;
        current = this;
    }

    @Override
    public BukkitTask runTaskLater(Plugin plugin, Runnable work, long delay) {
        refuseOnFolia(plugin);
        return super.runTaskLater(plugin, work, delay);
    }

    @Override
    public BukkitTask runTaskAsynchronously(Plugin plugin, Runnable work) {
        refuseOnFolia(plugin);
        return super.runTaskAsynchronously(plugin, work);
    }

    @Override
    public int waiting() {
        return super.waiting() + global.waiting() + region.waiting()
                + byEntity.values().stream().mapToInt(TaskQueue::waiting).sum();
    }

    /** On Folia a test's own task is that of an entity which comes after the players. */
    @Override
    public void runDue() {
        boolean isFolia = Feature.REGIONS.isPresent();
        if (!isFolia) {
            super.runDue();
        }
        isInGlobalRegion = isFolia;
        global.tick();
        isInGlobalRegion = false;
        region.tick();
        Set<Mob> entities = new LinkedHashSet<>(host.entities);
        entities.addAll(byEntity.keySet());
        entities.forEach(entity -> EntityScheduler.executeTick(queueOf(entity)::tick));
        if (isFolia) {
            super.runDue();
        }
    }

    @Override
    protected boolean takePacket(Bot sender, Runnable job) {
        if (Feature.REGIONS.isPresent()) {
            queueOf(sender).execute(null, job, null, 1);
        }
        return Feature.REGIONS.isPresent();
    }

    @Override
    protected void retire(Mob entity) {
        queueOf(entity).retire();
    }

    /** A dead player keeps their scheduler. */
    public TaskQueue queueOf(Mob entity) {
        return byEntity.computeIfAbsent(entity, key -> new TaskQueue(this,
                () -> key instanceof Bot ? !host.entities.contains(key) : key.isRemoved || !key.isValid()));
    }

    private ScheduledTask runNow(Plugin plugin, Consumer<ScheduledTask> work) {
        ScheduledTask task = () -> ScheduledTask.CancelledState.ALREADY_EXECUTED;
        runInBackground(plugin, () -> work.accept(task));
        return task;
    }

    /** Folia's global region owns no entity and no chunk. */
    public boolean isInRegion() {
        return host.isPrimaryThread() && !isInGlobalRegion;
    }

    boolean isInGlobalRegion() {
        return host.isPrimaryThread() && isInGlobalRegion;
    }

    void admit(Plugin plugin) {
        requireEnabled(plugin);
    }

    private static void refuseOnFolia(Plugin plugin) {
        requireEnabled(plugin);
        if (plugin != null && Feature.REGIONS.isPresent()) {
            throw new UnsupportedOperationException("Folia has no main thread");
        }
    }
}
