package org.nativekb.hook;

import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerEvent;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PendingHit.Stage;
import org.nativekb.combat.PlayerState;
import org.nativekb.platform.SwitchedListener;

/**
 * On Folia a jump's packet can be queued behind the task that writes a push. The jump would change that velocity
 * before it is sent, so the push waits one more tick.
 */
final class LateJumps {
    private static final String EVENT = "com.destroystokyo.paper.event.player.PlayerJumpEvent";

    private final CombatServices services;
    private final KnockbackApplier applier;
    private final Hook hook;

    LateJumps(CombatServices services, KnockbackApplier applier, Hook hook) {
        this.services = services;
        this.applier = applier;
        this.hook = hook;
    }

    void start() {
        if (services.scheduler.queuesPacketsAsTasks()) {
            SwitchedListener.of(services.plugin, EVENT, EventPriority.MONITOR, this::beforeJump).setOn(true);
        }
    }

    private void beforeJump(Event event) {
        PlayerState state = services.victims.findPlayer(((PlayerEvent) event).getPlayer());
        PendingHit hit = state == null ? null : state.pending;
        // A hit that keeps the server's step keeps its jump too, and would get a second step by waiting.
        if (hit == null || hit.stage != Stage.WRITTEN || !hit.isOurs() || hit.keepsServerStep || !hit.canWaitATick()) {
            return;
        }
        // Any other velocity is another plugin's push.
        if (applier.velocityFlag.isSet(state.player) && hit.hasVelocity(state.player.getVelocity())) {
            // The server has finished this hit, so from here only another push sets the flag.
            hit.isFlaggedTwice = false;
            applier.defer(hit);
            applier.scheduleTask(hit, hook::resolve);
        }
    }
}
