package org.nativekb.combat;

import org.bukkit.entity.Player;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Profile;
import org.nativekb.platform.Clicks;

/** Takes players in and lets them go, and does what each needs once a tick. */
final class Roster {
    private final Context context;
    private final AttackBuffer buffer;
    private final Takeover takeover;
    private final Clicks clicks;
    private final Runnable ensureListenerOrder;
    private volatile boolean watchesAttacks;
    private volatile boolean setsHitDelay;
    private volatile Runnable stopSharedTick;
    private boolean hasWarned;

    Roster(Context context, Takeover takeover, Runnable ensureListenerOrder) {
        this.context = context;
        this.takeover = takeover;
        this.ensureListenerOrder = ensureListenerOrder;
        buffer = new AttackBuffer(context);
        clicks = Clicks.of(context.plugin, buffer);
    }

    void start() {
        stopSharedTick = context.scheduler.everySharedTick(ensureListenerOrder);
    }

    void stop() {
        if (stopSharedTick != null) {
            stopSharedTick.run();
        }
        context.fighters.all().forEach(this::dismiss);
        context.ping.setNeeded(false);
    }

    Fighter admit(Player player) {
        Fighter fighter = new Fighter(player);
        Fighter known = context.fighters.addIfAbsent(fighter);
        if (known != null) {
            return known;
        }
        fighter.stopTicking = context.scheduler.everyTick(player, () -> tick(fighter), () -> forget(fighter));
        if (fighter.stopTicking == null) {
            forget(fighter);
        } else {
            updateWatching(fighter);
        }
        return fighter;
    }

    void dismiss(Fighter fighter) {
        if (context.scheduler.owns(fighter.player)) {
            fighter.hitDelay.putBack(fighter.player);
        }
        if (fighter.stopTicking != null) {
            fighter.stopTicking.run();
        }
        forget(fighter);
    }

    /** A server that uses neither MMC nor a buffer has its network left alone. */
    void onConfigChange() {
        try (Configuration config = context.config.open()) {
            setsHitDelay = config.setsHitDelay();
            watchesAttacks = config.watchesAttacks();
            boolean looksAhead = config.looksAhead();
            for (Fighter fighter : context.fighters.all()) {
                String assigned = fighter.assigned;
                Profile own = assigned == null ? null : config.chooseProfile("", assigned, 0, 0, 0);
                watchesAttacks |= own != null && own.watchesAttacks;
                looksAhead |= own != null && own.lookAhead > 0;
            }
            context.ping.setNeeded(looksAhead);
        }
        context.fighters.all().forEach(this::updateWatching);
    }

    void startWatchingAttacks() {
        if (!watchesAttacks) {
            watchesAttacks = true;
            context.fighters.all().forEach(this::updateWatching);
        }
    }

    private void tick(Fighter fighter) {
        if (!fighter.player.isOnline()) {
            dismiss(fighter);
            return;
        }
        if (stopSharedTick == null) {
            ensureListenerOrder.run();
        }
        context.ping.onTick(fighter);
        if (setsHitDelay || fighter.assigned != null || fighter.hitDelay.isSet()) {
            fighter.hitDelay.apply(fighter.player, context.profileOf(fighter.player).hitDelay);
        }
        buffer.onTick(fighter);
        takeover.settleUnsent(fighter);
    }

    private void forget(Fighter fighter) {
        context.fighters.remove(fighter);
        buffer.dropClicksOn(fighter);
        updateWatching(fighter);
    }

    private synchronized void updateWatching(Fighter fighter) {
        boolean shouldWatch = watchesAttacks && context.fighters.withId(fighter.entityId) == fighter;
        if (!shouldWatch && fighter.stopWatching != null) {
            fighter.stopWatching.run();
            fighter.stopWatching = null;
        } else if (shouldWatch && fighter.stopWatching == null) {
            watch(fighter);
        }
    }

    private void watch(Fighter fighter) {
        try {
            fighter.stopWatching = clicks.watch(fighter.player);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            if (!hasWarned) {
                context.plugin.getLogger().warning("'attack-buffer' cannot work on this server (" + failure
                        + "). Early clicks are dropped as in vanilla; every other key applies.");
            }
            hasWarned = true;
        }
    }
}
