package org.nativekb.tuning;

import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.PushFigures;
import org.nativekb.hit.Attack;
import org.nativekb.server.Listeners;

/** The players who see a line about each hit that they give or take. Hits are observed only while there is one. */
public final class HitWatchers {
    private final TuningTools tuning;
    private final BiConsumer<Player, String> show;
    private final Set<Player> watchers = ConcurrentHashMap.newKeySet();
    private final Listeners.Switch quits;

    HitWatchers(TuningTools tuning, BiConsumer<Player, String> show) {
        this.tuning = tuning;
        this.show = show;
        quits = tuning.server.listeners.prepare(PlayerQuitEvent.class, PlayerQuitEvent.getHandlerList(),
                EventPriority.MONITOR, event -> set(event.getPlayer(), false));
    }

    public synchronized void set(Player player, boolean watches) {
        if (watches) {
            watchers.add(player);
        } else {
            watchers.remove(player);
        }
        quits.setOn(!watchers.isEmpty());
        tuning.combat.log.setObserver(watchers.isEmpty() ? null : this::onHit);
    }

    private void onHit(Attack attack, Vector velocity, String cause) {
        Entity victim = attack.victim;
        Player attacker = attack.source != null && tuning.scheduler.isNear(attack.source)
                ? TuningTools.responsiblePlayer(attack.source) : null;
        if (watchers.contains(victim)) {
            show.accept((Player) victim, describe(attack, "you", velocity, cause));
        }
        if (attacker != null && attacker != victim && watchers.contains(attacker)) {
            String name = victim instanceof Player ? ((Player) victim).getName()
                    : victim.getType().name().toLowerCase(Locale.ROOT).replace('_', ' ');
            show.accept(attacker, describe(attack, name, velocity, cause));
        }
    }

    private String describe(Attack attack, String victim, Vector velocity, String cause) {
        String start = attack.choice.profile.name + " on " + victim + ": ";
        if (velocity == null) {
            return start + cause;
        }
        PushFigures figures = tuning.figuresOf(velocity);
        String flight = attack.victim.isOnGround() ? FlightTracker.describe(figures.slide, figures.height)
                : "in the air";
        return start + String.format(Locale.ROOT, "push %.3f, lift %.3f, ", figures.push, figures.lift) + flight;
    }
}
