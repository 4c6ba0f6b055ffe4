package org.nativekb.server;

import java.util.Optional;
import java.util.function.Consumer;
import org.bukkit.entity.LivingEntity;
import org.nativekb.hit.Attack;
import org.nativekb.server.network.Connection;

/**
 * Folia queues a player's packets among their tasks, and sends their velocity after both. A jump, a wall or a cobweb in
 * a move behind the hit's task would change the push. So a task that may have a packet behind it waits one more tick.
 */
final class FoliaTasks {
    /** Folia has no event for a teleport. Nobody moves this many blocks while a push waits. */
    private static final double TELEPORT_DISTANCE = 8;

    private final Adapter adapter;
    private final RegionScheduler regions;

    FoliaTasks(Adapter adapter, RegionScheduler regions) {
        this.adapter = adapter;
        this.regions = regions;
    }

    /** For a victim with a connection. */
    void book(Attack attack, Runnable hitsTask) {
        Consumer<Push> dropIfGone = adapter.drops.watch(attack.victim, TELEPORT_DISTANCE);
        Runnable task = () -> {
            Optional.ofNullable(adapter.pushes.unsentOn(attack.victim)).ifPresent(dropIfGone);
            hitsTask.run();
        };
        if (attack.isPluginDamage() && !CallStack.isInEntityTask()) {
            // It may come from a region's task, too late to book through another.
            queue(attack, task);
        } else {
            regions.beforePackets(attack.victim, () -> queue(attack, task));
        }
    }

    private void queue(Attack attack, Runnable task) {
        LivingEntity victim = attack.victim;
        Connection connection = attack.player.connection;
        int packetsAhead = connection.packetsRead();
        regions.soon(victim, () -> {
            task.run();
            Push push = adapter.pushes.of(victim);
            if (push != null && connection.hasReadSince(packetsAhead) && push.attack.age() < Push.MAX_AGE
                    && adapter.holdIfUnsent(victim)) {
                regions.beforePackets(victim, () -> queue(attack, task));
            }
        }, () -> adapter.endPushOn(victim));
    }
}
