package org.nativekb.combat;

import org.bukkit.entity.Player;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Profile;
import org.nativekb.platform.AttackCharge;
import org.nativekb.platform.Clicks;

/** Handles joins and quits, and switches on only what the profiles in use need. */
public final class PlayerLifecycle {
    private final CombatServices services;
    private final AttackBuffer buffer;
    private final Clicks clicks;
    private volatile boolean changesHits;

    public PlayerLifecycle(CombatServices services) {
        this.services = services;
        buffer = new AttackBuffer(services);
        clicks = Clicks.of(services.plugin, buffer);
    }

    boolean announcesEveryClick() {
        return clicks.announcesEveryClick();
    }

    public void start() {
        services.plugin.getServer().getOnlinePlayers().forEach(player -> onJoin(player).sprint.readFromServer());
        ReloadMemory.restore(services);
        services.kits.whenChanged(this::onProfileChange);
        services.config.whenChanged(this::onConfigChange);
        onConfigChange();
    }

    public void stop() {
        services.kits.whenChanged(state -> { });
        services.victims.players().forEach(ReloadMemory::save);
        services.victims.players().forEach(this::onQuit);
        services.ping.setNeeded(false);
        services.features.set(0);
        clicks.setHolding(false);
    }

    public PlayerState onJoin(Player player) {
        PlayerState state = services.victims.addPlayer(player);
        state.hasJoined = true;
        updateWatching(state);
        services.features.onProfileChange(state);
        return state;
    }

    public void onQuit(PlayerState state) {
        if (services.scheduler.owns(state.player)) {
            state.hitDelay.restore(state.player);
        }
        services.victims.remove(state);
        state.pending = null;
        buffer.dropClicksOn(state);
        updateWatching(state);
    }

    /**
     * For a click that came unannounced. Telling it from a plugin's damage by the call stack costs as much as the whole
     * attack, so this player's next clicks are watched for as long as they fight.
     */
    void onUnwatchedClick(PlayerState attacker) {
        if (!attacker.isAttacking && changesHits && clicks.canWork()) {
            setAttacking(attacker, true);
        }
    }

    private void setAttacking(PlayerState state, boolean isAttacking) {
        state.isAttacking = isAttacking;
        updateWatching(state);
    }

    /** {@code profile} is the player's new assignment, or null for none. From any thread. */
    void onAssignment(PlayerState state, Profile profile) {
        if (profile != null) {
            need(profile);
        }
        onProfileChange(state);
    }

    private synchronized void onConfigChange() {
        boolean looksAhead;
        int features;
        int maxBuffer;
        try (Configuration config = services.config.open()) {
            changesHits = config.changesHits();
            maxBuffer = config.maxAttackBuffer();
            looksAhead = config.looksAhead();
            features = config.features();
            for (PlayerState state : services.victims.players()) {
                String assigned = state.assigned;
                Profile own = assigned == null ? null : config.choose("", assigned, 0, 0, 0).profile;
                changesHits |= own != null;
                maxBuffer = Math.max(maxBuffer, own == null ? 0 : own.attackBuffer);
                looksAhead |= own != null && own.lookAhead > 0;
                features |= own == null ? 0 : own.features;
            }
        }
        buffer.maxTicks = maxBuffer;
        services.ping.setNeeded(looksAhead);
        services.features.set(features);
        setHolding();
        services.victims.players().forEach(this::updateWatching);
        services.victims.players().forEach(this::onProfileChange);
        // A new file's caches are empty. Filling them here keeps that work out of the next hits, and so of the tick.
        services.victims.players().forEach(state -> state.repeatLastChoice(services.config));
    }

    private synchronized void need(Profile profile) {
        boolean wasWatching = needsClicks();
        changesHits = true;
        buffer.maxTicks = Math.max(buffer.maxTicks, profile.attackBuffer);
        services.features.add(profile.features);
        setHolding();
        if (profile.lookAhead > 0) {
            services.ping.setNeeded(true);
        }
        if (needsClicks() != wasWatching) {
            services.victims.players().forEach(this::updateWatching);
        }
    }

    /** After an assignment, a new or ended kit, or a reload. The other facts of a rule change with no notice. */
    private void onProfileChange(PlayerState state) {
        state.historyCheckTick = PingCompensation.NEVER;
        services.features.onProfileChange(state);
        if (state.hitDelay.isSet()) {
            services.scheduler.soon(state.player,
                    () -> state.hitDelay.restoreUnless(state.player, services.choiceFor(state).profile.hitDelay),
                    () -> { });
        }
    }

    /** A server that needs nothing of this has its network left alone. */
    private boolean needsClicks() {
        return buffer.isInUse() || changesHits && AttackCharge.isOnlyKnownAtClick();
    }

    private synchronized void updateWatching(PlayerState state) {
        boolean shouldWatch = (needsClicks() || changesHits && state.isAttacking) && state.hasJoined
                && services.victims.withId(state.entityId) == state;
        if (!shouldWatch && state.stopWatching != null) {
            state.stopWatching.run();
            state.stopWatching = null;
        } else if (shouldWatch && state.stopWatching == null) {
            watch(state);
        }
    }

    private void watch(PlayerState state) {
        try {
            state.stopWatching = clicks.watch(state.player, () -> setAttacking(state, false));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            if (buffer.isInUse()) {
                warnOfUnseenClicks(failure.toString());
            }
        }
    }

    private void setHolding() {
        clicks.setHolding(buffer.isInUse());
        if (buffer.isInUse() && !clicks.canWork()) {
            warnOfUnseenClicks("it needs Paper 1.19.2 or later, or any server from 1.8 to 1.16");
        }
    }

    private void warnOfUnseenClicks(String cause) {
        services.doctor.warn("clicks", "'attack-buffer' cannot work on this server (" + cause + "). "
                + "Early clicks are ignored, as in vanilla. All other keys work.");
    }
}
