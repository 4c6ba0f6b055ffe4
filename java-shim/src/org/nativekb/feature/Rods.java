package org.nativekb.feature;

import org.bukkit.damage.DamageSource;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerFishEvent;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.Profile;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.hit.FeaturesInUse;
import org.nativekb.hit.HitKinds;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.hit.ProfileChooser;
import org.nativekb.server.Api;
import org.nativekb.server.Server;
import org.nativekb.server.Version;
import org.nativekb.server.internals.EntityInternals;

/**
 * From 1.9 a fishing hook is no hit. This makes it one again, for players alone: a hooked golem would get angry. With
 * rod-pull: off, reeling in leaves a hooked player where they are.
 */
public final class Rods {
    private final Server server;
    private final Version version;
    private final Players players;
    private final ProfileChooser chooser;

    public Rods(Server server, Players players, ProfileChooser chooser) {
        this.server = server;
        this.players = players;
        this.chooser = chooser;
        version = server.version;
    }

    public void start(FeaturesInUse features, Doctor doctor) {
        features.follow(Feature.ROD_PULL_OFF | Feature.ROD_PULL_OFF_UNLESS_SET, server.listeners.prepare(
                PlayerFishEvent.class, PlayerFishEvent.getHandlerList(), EventPriority.HIGHEST, this::onReel)::setOn);
        if (!version.hasModernCombat) {
            return;
        }
        if (!Api.HAS_HIT_ENTITY) {
            doctor.inform("'rod-horizontal' and 'rod-vertical' cannot work on this server, because it does not tell "
                    + "plugins what a fishing hook hits.");
            return;
        }
        if (!version.canPushHarmlessly) {
            doctor.inform("On this server, snowballs, eggs, pearls and rods push players only if the profile sets a "
                    + "key for them, such as projectile-horizontal. Such a push counts as an attack.");
        }
        server.listeners.monitor(ProjectileHitEvent.class, ProjectileHitEvent.getHandlerList(), this::onImpact);
    }

    /** Whether a hook gives a player this profile's push on this server. */
    private boolean pushUnder(Profile profile) {
        return profile.covers(AttackKind.ROD, false) && (!version.hasModernCombat
                || Api.HAS_HIT_ENTITY && (version.canPushHarmlessly || profile.hasValueFor(AttackKind.ROD)));
    }

    private void onImpact(ProjectileHitEvent event) {
        Projectile hook = event.getEntity();
        Entity hit = HitKinds.ofProjectile(hook) == AttackKind.ROD ? event.getHitEntity() : null;
        Object angler = hit instanceof Player ? hook.getShooter() : null;
        if (!(angler instanceof Entity) || angler.equals(hit) || !server.scheduler.owns((Entity) angler)
                || !server.scheduler.owns(hit)) {
            return;
        }
        PlayerState victim = players.add((Player) hit);
        if (!pushUnder(chooser.choose(victim.player, victim, hook).profile)) {
            return;
        }
        // No damage, as from a snowball, so that protection plugins, PvP rules and the window all apply.
        if (Api.HAS_DAMAGE_SOURCES) {
            damageAsProjectile(victim.player, hook, (Entity) angler);
        } else {
            victim.takeRodHit(hook, () -> victim.player.damage(0, (Entity) angler));
        }
    }

    private void damageAsProjectile(Player victim, Entity hook, Entity angler) {
        EntityInternals game = server.internals.entities;
        // Some versions empty the charge of any player who causes damage.
        int charge = version.canPushHarmlessly && angler instanceof Player ? game.chargeTicksOf((Player) angler) : -1;
        victim.damage(0,
                DamageSource.builder(DamageType.THROWN).withDirectEntity(hook).withCausingEntity(angler).build());
        if (charge >= 0) {
            game.setChargeTicks((Player) angler, charge);
        }
    }

    private void onReel(PlayerFishEvent event) {
        Entity caught = event.getCaught();
        if (event.getState() != PlayerFishEvent.State.CAUGHT_ENTITY || !(caught instanceof Player)
                || !server.scheduler.owns(caught)) {
            return;
        }
        Profile profile = chooser.choose((Player) caught, players.add((Player) caught), event.getPlayer()).profile;
        // A rod that neither pushes nor pulls would do nothing at all.
        if (!profile.has(Feature.ROD_PULL_OFF)
                && !(profile.has(Feature.ROD_PULL_OFF_UNLESS_SET) && pushUnder(profile))) {
            return;
        }
        // Older servers fail if the hook lets go inside the event.
        if (Api.HAS_PAPERS_KNOCKBACK_EVENT) {
            event.getHook().setHookedEntity(null);
        } else {
            event.setCancelled(true);
            server.internals.entities.removeHook(event, version.leavesRodStuck);
        }
    }
}
