package org.nativekb.hook;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Feature;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.HitKinds;
import org.nativekb.combat.PlayerState;
import org.nativekb.platform.Projectiles;
import org.nativekb.platform.SwitchedListener;

/** For bow-boost: on. An arrow can hit its shooter after five ticks, as in 1.8, even if they have run along with it. */
final class BowBoost {
    private static final int SAFE_TICKS = 5;

    private final CombatServices services;

    BowBoost(CombatServices services) {
        this.services = services;
    }

    void start() {
        if (!Projectiles.sparesShooter()) {
            return;
        }
        SwitchedListener launches = new SwitchedListener(services.plugin, ProjectileLaunchEvent.getHandlerList(),
                EventPriority.MONITOR, event -> onLaunch(((EntityEvent) event).getEntity()));
        services.features.follow(Feature.BOW_BOOST_ON, isUsed -> {
            launches.setOn(isUsed && Projectiles.canAllowShooter());
            if (isUsed && !Projectiles.canAllowShooter()) {
                services.doctor.warn("bow-boost", "'bow-boost: on' cannot work on this server. "
                        + "Use Paper 1.19.4 or later. All other keys work.");
            }
        });
    }

    /** The event shares its listeners with every other spawn. */
    private void onLaunch(Entity entity) {
        boolean isArrow = entity instanceof Projectile && HitKinds.ofProjectile(entity) == AttackKind.ARROW
                && !"TRIDENT".equals(entity.getType().name());
        Object shooter = isArrow ? ((Projectile) entity).getShooter() : null;
        PlayerState state = shooter instanceof Player ? services.victims.findPlayer((Player) shooter) : null;
        if (state != null && services.scheduler.owns(state.player)
                && services.choiceFor(state, entity).profile.has(Feature.BOW_BOOST_ON)) {
            services.scheduler.later(entity, SAFE_TICKS, () -> Projectiles.allowHittingShooter(entity), () -> { });
        }
    }
}
