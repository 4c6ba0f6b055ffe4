package org.nativekb.hook;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerFishEvent;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.Profile;
import org.nativekb.combat.CombatServices;
import org.nativekb.platform.Projectiles;
import org.nativekb.platform.SwitchedListener;

/** For rod-pull: off. Reeling in leaves a hooked player where they are. */
final class RodPull {
    private final CombatServices services;
    private final RodHits rods;

    RodPull(CombatServices services, RodHits rods) {
        this.services = services;
        this.rods = rods;
    }

    void start() {
        services.features.follow(Feature.ROD_PULL_OFF | Feature.ROD_PULL_OFF_UNLESS_SET, new SwitchedListener(
                services.plugin, PlayerFishEvent.getHandlerList(), EventPriority.HIGHEST,
                event -> onReel((PlayerFishEvent) event))::setOn);
    }

    private void onReel(PlayerFishEvent event) {
        Entity caught = event.getCaught();
        if (event.getState() != PlayerFishEvent.State.CAUGHT_ENTITY || !(caught instanceof Player)
                || !services.scheduler.owns(caught)) {
            return;
        }
        Profile profile = services.choiceFor(services.victims.addPlayer((Player) caught), event.getPlayer()).profile;
        // A rod that neither pushes nor pulls would do nothing at all.
        if (profile.has(Feature.ROD_PULL_OFF)
                || profile.has(Feature.ROD_PULL_OFF_UNLESS_SET) && rods.pushUnder(profile)) {
            Projectiles.reelInEmpty(event);
        }
    }
}
