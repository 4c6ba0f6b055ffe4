package org.nativekb.feature;

import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerChangedWorldEvent;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.Profile;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.hit.FeaturesInUse;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.hit.ProfileChooser;
import org.nativekb.server.Api;
import org.nativekb.server.AttackSpeed;
import org.nativekb.server.Listeners;
import org.nativekb.server.Server;

/**
 * For attack-cooldown: off. A player's profile is looked at when they arrive somewhere or fight. Only those who have
 * no cooldown are watched, since walking out of a region has no event that others would not pay for too.
 */
public final class AttackCooldown {
    private static final int TICKS_BETWEEN_CHECKS = 10;

    private final Server server;
    private final Players players;
    private final ProfileChooser chooser;
    private final Doctor doctor;
    private final AttackSpeed speed;

    /** Those whose cooldown is off, and those whom a task watches. */
    private final Set<PlayerState> raised = ConcurrentHashMap.newKeySet();
    private final Set<PlayerState> watched = ConcurrentHashMap.newKeySet();

    /** Only for a server with modern combat. */
    public AttackCooldown(Server server, Players players, ProfileChooser chooser, Doctor doctor) {
        this.server = server;
        this.players = players;
        this.chooser = chooser;
        this.doctor = doctor;
        speed = new AttackSpeed(server);
    }

    public void start(FeaturesInUse features) {
        List<Listeners.Switch> listeners = new ArrayList<>();
        for (HandlerList arrivals : Arrays.asList(PlayerTeleportEvent.getHandlerList(),
                PlayerChangedWorldEvent.getHandlerList(), PlayerRespawnEvent.getHandlerList())) {
            listeners.add(server.listeners.prepare(PlayerEvent.class, arrivals, EventPriority.MONITOR,
                    event -> updateSoon(event.getPlayer())));
        }
        if (Api.HAS_ATTACK_EVENT) {
            listeners.add(server.listeners.prepare(PlayerEvent.class, PrePlayerAttackEntityEvent.getHandlerList(),
                    EventPriority.LOWEST, event -> update(event.getPlayer())));
        }
        listeners.add(server.listeners.prepare(EntityDamageByEntityEvent.class, EntityDamageEvent.getHandlerList(),
                EventPriority.HIGHEST, this::onHit));
        features.follow(Feature.COOLDOWN_OFF, isUsed -> listeners.forEach(each -> each.setOn(isUsed)));
        players.whenProfileMayChange(state -> {
            state.attackersProfile = null;
            if (raised.contains(state) || features.has(Feature.COOLDOWN_OFF)) {
                updateSoon(state.player);
            }
        });
        players.whenGone(this::restore);
    }

    private void updateSoon(Player player) {
        server.scheduler.soon(player, () -> update(player), () -> { });
    }

    private void onHit(EntityDamageByEntityEvent event) {
        update(event.getEntity());
        Profile attackers = update(event.getDamager());
        PlayerState victim = players.find(event.getEntity());
        if (victim != null) {
            victim.attackersProfile = attackers;
        }
    }

    /** Returns the profile that decides the entity's cooldown, or null for none. */
    private Profile update(Entity entity) {
        PlayerState state = players.find(entity);
        if (state == null || !state.hasClient() || !server.scheduler.owns(entity)) {
            return null;
        }
        Profile profile = chooser.choose(state.player, state, state.player).profile;
        if (!profile.has(Feature.COOLDOWN_OFF)) {
            restore(state);
        } else if (!speed.canBeRaised()) {
            doctor.warn("attack-cooldown", "'attack-cooldown: off' cannot work on this server, because the server "
                    + "would save it in the players' data. Use Paper 1.20.4 or later, or any server from 1.9 to 1.15. "
                    + "All other keys work.");
        } else if (speed.raise(state.player)) {
            raised.add(state);
            watch(state);
        }
        return profile;
    }

    private void watch(PlayerState state) {
        if (watched.add(state)) {
            server.scheduler.later(state.player, TICKS_BETWEEN_CHECKS, () -> {
                watched.remove(state);
                update(state.player);
            }, () -> watched.remove(state));
        }
    }

    /** On Folia a stopping server's players belong to other threads, and the modifier is not saved. */
    private void restore(PlayerState state) {
        if (raised.remove(state) && server.scheduler.owns(state.player)) {
            speed.restore(state.player);
        }
    }
}
