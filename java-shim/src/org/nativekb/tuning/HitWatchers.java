package org.nativekb.tuning;

import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.PushFigures;
import org.nativekb.combat.PendingHit;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.platform.SwitchedListener;

/** The players who see a line about each hit that they give or take. Hits are observed only while there is one. */
final class HitWatchers {
    private final TuningTools tuning;
    private final BiConsumer<Player, String> show;
    private final Set<Player> watchers = ConcurrentHashMap.newKeySet();
    private final SwitchedListener quits;

    HitWatchers(TuningTools tuning, BiConsumer<Player, String> show) {
        this.tuning = tuning;
        this.show = show;
        quits = new SwitchedListener(tuning.plugin, PlayerQuitEvent.getHandlerList(), EventPriority.MONITOR,
                event -> set(((PlayerEvent) event).getPlayer(), false));
    }

    synchronized void set(Player player, boolean watches) {
        if (watches) {
            watchers.add(player);
        } else {
            watchers.remove(player);
        }
        quits.setOn(!watchers.isEmpty());
        tuning.combat.observeHits(watchers.isEmpty() ? null : this::onHit);
    }

    private void onHit(PendingHit hit) {
        // A click during the hit delay would overwrite the line about the hit that landed.
        if (hit.report.outcome() == Outcome.INSIDE_WINDOW) {
            return;
        }
        Entity victim = hit.victim.entity;
        Player attacker = hit.source != null && tuning.scheduler.isNear(hit.source)
                ? TuningTools.responsiblePlayer(hit.source) : null;
        if (watchers.contains(victim)) {
            show.accept((Player) victim, describe(hit, "you"));
        }
        if (attacker != null && attacker != victim && watchers.contains(attacker)) {
            show.accept(attacker, describe(hit, victim instanceof Player ? ((Player) victim).getName()
                    : victim.getType().name().toLowerCase(Locale.ROOT).replace('_', ' ')));
        }
    }

    private String describe(PendingHit hit, String victim) {
        String start = hit.profile().name + " on " + victim + ": ";
        if (!hit.isOurs()) {
            return start + hit.report.shortCause();
        }
        Vector velocity = hit.velocity();
        PushFigures figures = tuning.figuresOf(velocity);
        String flight = hit.victim.entity.isOnGround() ? FlightTracker.describe(figures.slide, figures.height)
                : "in the air";
        return start + String.format(Locale.ROOT, "push %.3f, lift %.3f, ", figures.push, figures.lift) + flight;
    }
}
