package org.nativekb.hook;

import java.util.Arrays;
import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerEvent;
import org.nativekb.bridge.Feature;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.PlayerState;
import org.nativekb.platform.AttackSpeed;
import org.nativekb.platform.ServerFeatures;
import org.nativekb.platform.SwitchedListener;

/**
 * For attack-cooldown: off. A player's profile is looked at when they arrive somewhere or fight. Only those who have
 * no cooldown are watched, since walking out of a region has no event that others would not pay for too.
 */
final class AttackCooldown {
    private static final int TICKS_BETWEEN_CHECKS = 10;

    private final CombatServices services;

    AttackCooldown(CombatServices services) {
        this.services = services;
    }

    void start() {
        if (!ServerFeatures.IS_MODERN) {
            return;
        }
        List<SwitchedListener> listeners = Arrays.asList(afterMove("PlayerTeleportEvent"),
                afterMove("PlayerChangedWorldEvent"), afterMove("PlayerRespawnEvent"),
                SwitchedListener.of(services.plugin, "io.papermc.paper.event.player.PrePlayerAttackEntityEvent",
                        EventPriority.LOWEST, event -> update(((PlayerEvent) event).getPlayer())),
                new SwitchedListener(services.plugin, EntityDamageEvent.getHandlerList(), EventPriority.HIGHEST,
                        this::onDamage));
        services.features.follow(Feature.COOLDOWN_OFF, isUsed -> listeners.forEach(each -> each.setOn(isUsed)));
        services.features.followPlayers(state -> {
            if (state.hasNoCooldown || services.features.has(Feature.COOLDOWN_OFF)) {
                updateSoon(state.player);
            }
        });
    }

    /** On Folia a stopping server's players belong to other threads, and the modifier is not saved. */
    void stop() {
        for (PlayerState state : services.victims.players()) {
            if (services.scheduler.owns(state.player)) {
                restore(state);
            }
        }
    }

    private SwitchedListener afterMove(String name) {
        return SwitchedListener.of(services.plugin, "org.bukkit.event.player." + name, EventPriority.MONITOR,
                event -> updateSoon(((PlayerEvent) event).getPlayer()));
    }

    private void onDamage(Event event) {
        if (event instanceof EntityDamageByEntityEvent) {
            update(((EntityDamageByEntityEvent) event).getEntity());
            update(((EntityDamageByEntityEvent) event).getDamager());
        }
    }

    private void updateSoon(Player player) {
        services.scheduler.soon(player, () -> update(player), () -> { });
    }

    private void update(Entity entity) {
        PlayerState state = entity instanceof Player ? services.victims.findPlayer((Player) entity) : null;
        if (state == null || !state.hasClient() || !services.scheduler.owns(entity)) {
            return;
        }
        if (!services.choiceFor(state, state.player).profile.has(Feature.COOLDOWN_OFF)) {
            restore(state);
            return;
        }
        state.hasNoCooldown = AttackSpeed.raise(state.player);
        if (!state.hasNoCooldown) {
            services.doctor.warn("attack-cooldown", "'attack-cooldown: off' cannot work on this server, because the "
                    + "server would save it in the players' data. "
                    + "Use Paper 1.19.4 or later, or any server from 1.9 to 1.15. All other keys work.");
        } else if (!state.isCooldownWatched) {
            watch(state);
        }
    }

    private void watch(PlayerState state) {
        state.isCooldownWatched = true;
        services.scheduler.later(state.player, TICKS_BETWEEN_CHECKS, () -> {
            state.isCooldownWatched = false;
            update(state.player);
        }, () -> state.isCooldownWatched = false);
    }

    private static void restore(PlayerState state) {
        if (state.hasNoCooldown) {
            state.hasNoCooldown = false;
            AttackSpeed.restore(state.player);
        }
    }
}
