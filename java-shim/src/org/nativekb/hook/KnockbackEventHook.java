package org.nativekb.hook;

import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Feature;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PendingHit.Stage;
import org.nativekb.combat.PlayerState;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.platform.CallStack;
import org.nativekb.platform.HarmlessHits;
import org.nativekb.platform.KnockbackEvents;
import org.nativekb.platform.ServerFeatures;

/**
 * For servers with a knockback event, from 1.20.4. The result goes into that event. A click's is then sent at once,
 * and a mob simply moves. Any other push would be weakened by a tick of physics first, so it waits for a task.
 */
final class KnockbackEventHook implements Hook {
    private final CombatServices services;
    private final KnockbackApplier applier;
    private final PushListener first;
    private final PushListener last;

    /** Null except on Paper 1.20.4. */
    private final OldPushListener old;
    private final CallStack callStack = new CallStack();
    private final String eventName;
    private final boolean seesEveryPush;
    private final boolean canPushHarmlessly = HarmlessHits.canPush();

    /** One of the events may be null. */
    KnockbackEventHook(CombatServices services, KnockbackApplier applier, AreaPushes areaPushes,
            KnockbackEvents bukkit, KnockbackEvents paper) {
        this.services = services;
        this.applier = applier;
        boolean hasBoth = bukkit != null && paper != null;
        BlastEvents blasts = new BlastEvents(services, applier, areaPushes, this);
        last = new PushListener(services, applier, paper == null ? bukkit : paper, !hasBoth, blasts, this::afterPush);
        first = hasBoth ? new PushListener(services, applier, bukkit, true, blasts, null) : last;
        eventName = (bukkit == null ? paper : bukkit).name();
        seesEveryPush = paper != null;
        KnockbackEvents oldPaper = paper == null ? KnockbackEvents.oldPaper() : null;
        old = oldPaper == null ? null : new OldPushListener(services, applier, oldPaper);
    }

    @Override
    public void describe() {
        services.doctor.inform("Hook: " + eventName + " knockback event.");
        services.features.follow(Feature.COVERS_WAVE, isUsed -> {
            if (isUsed && ServerFeatures.mayLackWaveEvent()) {
                services.doctor.warn("mace-wave", "The 'mace-wave' keys need Paper 1.21.5 or later, or a 1.21.4 build "
                        + "from 12 March 2025 or later. "
                        + "On other servers, the mace's shock wave uses the server's own knockback.");
            }
        });
    }

    @Override
    public void ensureOrder() {
        first.order.ensure();
        last.order.ensure();
        if (old != null) {
            old.order.ensure();
        }
    }

    /** For a mob, the task only ends the pending hit. */
    @Override
    public boolean needsTask(PendingHit hit) {
        return !hit.isClick || !hit.victim.hasClient();
    }

    @Override
    public void onPending(PendingHit hit) {
        if (!hit.isOurs()) {
            return;
        }
        hit.keepsServerStep = hit.data.isSentAfterStep() && hit.victim.hasClient()
                && (hit.isFlaggedTwice || !getsMoreWithoutEvent(hit));
        if (hit.keepsServerStep || !hit.victim.hasClient()) {
            hit.useResult(false);
        }
        boolean isThrown = hit.kind.isProjectile() && hit.kind != AttackKind.ARROW;
        if (isThrown && canPushHarmlessly && hit.victim instanceof PlayerState && hit.event.getDamage() == 0
                && applier.fireApiEvent(hit)) {
            hit.isPushedByUs = true;
            HarmlessHits.push((Player) hit.victim.entity, hit.source);
            if (hit.stage == Stage.DEFERRED) {
                // Some versions set the velocity flag after the event.
                applier.defer(hit);
            }
        }
    }

    @Override
    public void resolve(PendingHit hit) {
        if (hit.stage == Stage.DEFERRED) {
            applier.sendDeferred(hit);
        } else if (hit.stage == Stage.WAITING) {
            boolean wasIgnored = TokenDamage.wasIgnored(hit, applier.velocityFlag);
            applier.end(hit, wasIgnored ? Outcome.NO_DAMAGE : Outcome.NO_PUSH, null);
        }
    }

    @Override
    public void onVelocityEvent(PendingHit hit, PlayerVelocityEvent event) {
        applier.leaveUnchanged(hit, Outcome.NO_PUSH, null);
    }

    private void afterPush(PendingHit hit) {
        // The server would send an NPC's push to nobody, and then undo it.
        boolean isInPlace = hit.victim instanceof PlayerState ? hit.isClick && hit.victim.hasClient()
                : !getsMoreWithoutEvent(hit);
        // No physics comes between an entity's task and the tracker, and a new task would run a tick late.
        if (isInPlace || hit.isPluginDamage && hit.victim.hasClient() && callStack.isInsideEntityTask()) {
            hit.stage = Stage.WRITTEN;
        } else {
            applier.defer(hit);
        }
    }

    /** A golem's lift has no event, and on Spigot neither has Punch or a hoglin's throw. */
    private boolean getsMoreWithoutEvent(PendingHit hit) {
        return hit.kind == AttackKind.GOLEM
                || !seesEveryPush && (hit.isFlaggedTwice || hit.kind == AttackKind.ARROW && hit.data.hasLevel());
    }
}
