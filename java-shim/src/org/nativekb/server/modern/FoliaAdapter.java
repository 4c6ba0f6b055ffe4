package org.nativekb.server.modern;

import com.destroystokyo.paper.event.player.PlayerJumpEvent;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.EventPriority;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Core;
import org.nativekb.server.Push;
import org.nativekb.server.RegionScheduler;
import org.nativekb.server.Server;
import org.nativekb.server.network.Connection;

/**
 * Folia queues a player's packets among their tasks, and sends their velocity after both. A jump, a wall or a cobweb in
 * a move behind the hit's task would change the push. So a task that may have a packet behind it waits one more tick.
 */
public final class FoliaAdapter extends ModernAdapter {
    private final RegionScheduler regions;

    public FoliaAdapter(Server server, Core core, Doctor doctor) {
        super(server, core, doctor);
        regions = (RegionScheduler) server.scheduler;
        // A plugin's damage in one of the victim's tasks is sent in that tick, unless a jump comes between.
        server.listeners.listen(PlayerJumpEvent.class, PlayerJumpEvent.getHandlerList(), EventPriority.MONITOR,
                event -> holdIfUnsent(event.getPlayer()));
    }

    @Override
    protected void bookTask(Attack attack) {
        Connection connection = attack.hasClient() ? attack.player.connection : null;
        if (connection == null) {
            super.bookTask(attack);
        } else if (attack.isPluginDamage()) {
            // It may come from a region's task, too late to book through another.
            queueTask(attack.victim, connection);
        } else {
            regions.beforePackets(attack.victim, () -> queueTask(attack.victim, connection));
        }
    }

    private void queueTask(LivingEntity victim, Connection connection) {
        int packetsAhead = connection.packetsRead();
        regions.soon(victim, () -> {
            resolve(victim);
            Push push = pushes.of(victim);
            if (push != null && connection.hasReadSince(packetsAhead) && push.attack.age() < Push.MAX_AGE
                    && holdIfUnsent(victim)) {
                regions.beforePackets(victim, () -> queueTask(victim, connection));
            }
        }, () -> endPushOn(victim));
    }
}
