package org.nativekb.feature;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Feature;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.hit.FeaturesInUse;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.hit.ProfileChooser;
import org.nativekb.server.Api;
import org.nativekb.server.AttackEvents;
import org.nativekb.server.AttackPackets;
import org.nativekb.server.Clicks;
import org.nativekb.server.Server;

/** Holds a click that comes just before the victim's no-damage window ends, and lands it when it does. */
public final class AttackBuffer implements Clicks.Receiver {
    /** One attacker's early clicks on one victim. Only the first can land. */
    private static final class HeldClick {
        final PlayerState attacker;
        final PlayerState victim;
        final Runnable replay;
        /** What gives the server each of these clicks, if it does not land. */
        final List<Runnable> giveBacks = new ArrayList<>();
        int ticksLeft;

        HeldClick(PlayerState attacker, PlayerState victim, Runnable replay, int ticksLeft) {
            this.attacker = attacker;
            this.victim = victim;
            this.replay = replay;
            this.ticksLeft = ticksLeft;
        }
    }

    private final Server server;
    private final Players players;
    private final ProfileChooser chooser;
    private final FeaturesInUse features;

    /** Oldest first. Each waits for a few ticks at most. */
    private final Queue<HeldClick> held = new ConcurrentLinkedQueue<>();

    public AttackBuffer(Server server, Players players, ProfileChooser chooser, FeaturesInUse features) {
        this.server = server;
        this.players = players;
        this.chooser = chooser;
        this.features = features;
    }

    public void start(Doctor doctor) {
        Clicks clicks = Api.HAS_ATTACK_EVENT ? new AttackEvents(server, this) : new AttackPackets(server, doctor, this);
        players.whenJoined(state -> clicks.watch(state.player, state.connection));
        players.whenGone(state -> {
            held.removeIf(click -> click.attacker == state || click.victim == state);
            clicks.forget(state.player);
        });
        features.follow(Feature.BUFFERS_CLICKS, clicks::setHolding);
    }

    /** The timer may fall by a tick before the click's turn, or a hit that is ahead of it may start a short window. */
    @Override
    public boolean mayBeEarly(int targetId) {
        PlayerState victim = players.withId(targetId);
        if (victim == null) {
            return false;
        }
        int remaining = server.entities.windowRemaining(victim.player);
        int longest = features.maxAttackBuffer();
        return remaining > 0 && remaining <= longest + 1 || victim.player.getMaximumNoDamageTicks() / 2 <= longest
                || victim.hitDelay.isWithin(longest + 1) || held.stream().anyMatch(click -> click.victim == victim);
    }

    @Override
    public boolean isEarly(Player player, int targetId) {
        PlayerState victim = players.withId(targetId);
        if (victim == null || !server.scheduler.isNear(victim.player)) {
            return false;
        }
        victim.hitDelay.moveTimer();
        // Packets come before tasks in a tick, and a click that has waited goes before a fresh one.
        for (HeldClick click : held) {
            if (click.victim == victim) {
                landIfDue(click);
            }
        }
        int remaining = server.entities.windowRemaining(victim.player);
        if (remaining == 0 || remaining > features.maxAttackBuffer()) {
            return false;
        }
        PlayerState attacker = players.find(player);
        HeldClick own = heldBy(attacker);
        return attacker != null && attacker != victim && (own == null || own.victim == victim)
                && chooser.choose(victim.player, victim, player).profile
                        .buffers(server.entities.noDamageTicks(victim.player), victim.player.getMaximumNoDamageTicks());
    }

    @Override
    public void hold(Player player, int targetId, Runnable replay, Runnable giveBack) {
        PlayerState attacker = players.find(player);
        HeldClick click = heldBy(attacker);
        if (click == null) {
            PlayerState victim = players.withId(targetId);
            click = new HeldClick(attacker, victim, replay, server.entities.windowRemaining(victim.player));
            held.add(click);
            awaitTick(click);
        }
        click.giveBacks.add(giveBack);
    }

    @Override
    public void beforeAttack(Player player, int targetId) {
        PlayerState attacker = players.find(player);
        // An NPC is new here, and a click may still be on its way when its player has left.
        attacker = attacker == null && Players.isPresent(player) ? players.add(player) : attacker;
        if (attacker != null) {
            attacker.sprint.onClick(targetId, server.entities.isChargedAtClick(player));
        }
        PlayerState victim = players.withId(targetId);
        if (victim != null && server.scheduler.isNear(victim.player)) {
            victim.hitDelay.moveTimer();
        }
    }

    private HeldClick heldBy(PlayerState attacker) {
        return held.stream().filter(click -> click.attacker == attacker).findAny().orElse(null);
    }

    private void awaitTick(HeldClick click) {
        server.scheduler.nextTick(click.victim.player, () -> onTick(click), () -> held.remove(click));
    }

    /** A click whose victim was hit again in the meantime runs out of ticks, so it never enters the new window. */
    private void onTick(HeldClick click) {
        // Tasks with the same delay may run in any order, and the oldest click is the one that lands.
        held.stream().filter(each -> each.victim == click.victim).forEach(this::landIfDue);
        if (!held.contains(click)) {
            return;
        }
        if (click.ticksLeft-- > 0) {
            awaitTick(click);
        } else if (held.remove(click)) {
            giveBack(click);
        }
    }

    private void landIfDue(HeldClick click) {
        if (!server.scheduler.isNear(click.attacker.player)) {
            held.remove(click);
        } else if (!server.entities.isInWindow(click.victim.player) && held.remove(click)) {
            click.giveBacks.remove(0);
            click.replay.run();
            giveBack(click);
        }
    }

    /** Inside the window, the server ignores a click that is no stronger than the last damage. */
    private void giveBack(HeldClick click) {
        Player victim = click.victim.player;
        for (Runnable giveBack : click.giveBacks) {
            if (!server.entities.isInWindow(victim)) {
                giveBack.run();
                continue;
            }
            double lastDamage = victim.getLastDamage();
            victim.setLastDamage(Float.MAX_VALUE);
            try {
                giveBack.run();
            } finally {
                victim.setLastDamage(lastDamage);
            }
        }
    }
}
