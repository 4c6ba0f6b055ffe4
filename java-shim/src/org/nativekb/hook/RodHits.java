package org.nativekb.hook;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Profile;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.HitKinds;
import org.nativekb.combat.PlayerState;
import org.nativekb.platform.HarmlessHits;
import org.nativekb.platform.ServerFeatures;
import org.nativekb.platform.SwitchedListener;

/** From 1.9 a fishing hook is no hit. This makes it one again, for players alone: a hooked golem would get angry. */
final class RodHits {
    private final CombatServices services;
    private final boolean isHarmless = HarmlessHits.canPush() && HarmlessHits.canNameProjectile();

    RodHits(CombatServices services) {
        this.services = services;
    }

    void start() {
        if (!ServerFeatures.IS_MODERN) {
            return;
        }
        if (!ServerFeatures.tellsWhatIsHit()) {
            services.doctor.inform("'rod-horizontal' and 'rod-vertical' cannot work on this server, because it does "
                    + "not tell plugins what a fishing hook hits.");
            return;
        }
        if (!isHarmless) {
            services.doctor.inform("On this server, snowballs, eggs, pearls and rods push players only if the profile "
                    + "sets a key for them, such as projectile-horizontal. Such a push counts as an attack.");
        }
        new SwitchedListener(services.plugin, ProjectileHitEvent.getHandlerList(), EventPriority.MONITOR,
                event -> onImpact((ProjectileHitEvent) event)).setOn(true);
    }

    /** Whether a hook gives a player this profile's push on this server. */
    boolean pushUnder(Profile profile) {
        return profile.covers(AttackKind.ROD, false) && (!ServerFeatures.IS_MODERN
                || ServerFeatures.tellsWhatIsHit() && (isHarmless || profile.hasValueFor(AttackKind.ROD)));
    }

    private void onImpact(ProjectileHitEvent event) {
        Projectile hook = event.getEntity();
        Entity hit = HitKinds.ofProjectile(hook) == AttackKind.ROD ? ServerFeatures.entityHit(event) : null;
        Object angler = hit instanceof Player ? hook.getShooter() : null;
        if (!(angler instanceof Entity) || angler.equals(hit) || !services.scheduler.owns((Entity) angler)
                || !services.scheduler.owns(hit)) {
            return;
        }
        PlayerState victim = services.victims.addPlayer((Player) hit);
        if (pushUnder(services.choiceFor(victim, hook).profile)) {
            dealHit(victim, hook, (Entity) angler);
        }
    }

    private static void dealHit(PlayerState victim, Projectile hook, Entity angler) {
        if (HarmlessHits.canNameProjectile()) {
            HarmlessHits.damage(victim.player, hook, angler);
            return;
        }
        victim.fishingHook = hook;
        try {
            victim.player.damage(0, angler);
        } finally {
            victim.fishingHook = null;
        }
    }
}
