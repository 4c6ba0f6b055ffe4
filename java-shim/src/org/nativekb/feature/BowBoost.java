package org.nativekb.feature;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.ProjectileLaunchEvent;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Feature;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.hit.FeaturesInUse;
import org.nativekb.hit.HitKinds;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.hit.ProfileChooser;
import org.nativekb.server.Api;
import org.nativekb.server.Listeners;
import org.nativekb.server.Server;

/** For bow-boost: on. An arrow can hit its shooter after five ticks, as in 1.8, even if they have run along with it. */
public final class BowBoost {
    private static final int SAFE_TICKS = 5;

    private final Server server;
    private final Players players;
    private final ProfileChooser chooser;

    public BowBoost(Server server, Players players, ProfileChooser chooser) {
        this.server = server;
        this.players = players;
        this.chooser = chooser;
    }

    public void start(FeaturesInUse features, Doctor doctor) {
        if (!server.version.sparesShooter) {
            return;
        }
        Listeners.Switch launches = server.listeners.prepare(ProjectileLaunchEvent.class,
                ProjectileLaunchEvent.getHandlerList(), EventPriority.MONITOR, event -> onLaunch(event.getEntity()));
        features.follow(Feature.BOW_BOOST_ON, isUsed -> {
            launches.setOn(isUsed && Api.HAS_LEFT_SHOOTER);
            if (isUsed && !Api.HAS_LEFT_SHOOTER) {
                doctor.warn("bow-boost", "'bow-boost: on' cannot work on this server. "
                        + "Use Paper 1.19.4 or later. All other keys work.");
            }
        });
    }

    private void onLaunch(Entity entity) {
        boolean isArrow = entity instanceof Projectile && HitKinds.ofProjectile(entity) == AttackKind.ARROW
                && !"TRIDENT".equals(entity.getType().name());
        Object shooter = isArrow ? ((Projectile) entity).getShooter() : null;
        PlayerState state = shooter instanceof Player ? players.find((Player) shooter) : null;
        if (state != null && server.scheduler.owns(state.player)
                && chooser.choose(state.player, state, entity).profile.has(Feature.BOW_BOOST_ON)) {
            server.scheduler.later(entity, SAFE_TICKS, () -> ((Projectile) entity).setHasLeftShooter(true), () -> { });
        }
    }
}
