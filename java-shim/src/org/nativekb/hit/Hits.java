package org.nativekb.hit;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.HitData;
import org.nativekb.feature.EarlierPush;
import org.nativekb.feature.PingCompensation;
import org.nativekb.server.Api;
import org.nativekb.server.CallStack;
import org.nativekb.server.Entities;
import org.nativekb.server.Server;

/**
 * The core of the hit path: it captures an attack, chooses its profile and computes the hit. It reads each number when
 * the server does: the attacker's strength before the damage event, and the rest after. It keeps nothing.
 */
public final class Hits {
    private static final ClassLoader SERVER_LOADER = EntityDamageEvent.class.getClassLoader();

    /** On Folia a distant shooter belongs to another thread. They are taken to be this many ticks of flight back. */
    private static final int TICKS_FROM_SHOOTER = 100;

    private final Server server;
    private final Entities entities;
    private final Players players;
    private final ProfileChooser chooser;
    private final FeaturesInUse features;
    private final PingCompensation ping;

    public Hits(Server server, Players players, ProfileChooser chooser, FeaturesInUse features, PingCompensation ping) {
        this.server = server;
        this.players = players;
        this.chooser = chooser;
        this.features = features;
        this.ping = ping;
        entities = server.entities;
    }

    /** Before other plugins see the event. Null if it is of no concern: a mob's uncovered damage, or a fake event. */
    public Attack capture(EntityDamageEvent event) {
        Entity entity = event.getEntity();
        Entity damager = event instanceof EntityDamageByEntityEvent ? ((EntityDamageByEntityEvent) event).getDamager()
                : null;
        // A player's click spends their sprint, whoever it lands on.
        boolean hasPlayer = entity instanceof Player || damager instanceof Player;
        if (!hasPlayer && !features.has(Feature.COVERS_MOBS)) {
            return null;
        }
        // Plugins fire their own kinds of this event to ask whether they may hurt somebody.
        if (!(entity instanceof LivingEntity) || event.getClass().getClassLoader() != SERVER_LOADER
                || !server.isThreadOf(entity) || !(entity instanceof Player) && HitKinds.isArmourStand(entity)) {
            return null;
        }
        LivingEntity victim = (LivingEntity) entity;
        PlayerState player = victim instanceof Player ? players.add((Player) victim) : null;
        Entity hook = player == null ? null : player.takeFishingHook();
        Entity source = hook == null ? damager : hook;
        AttackKind kind = hook != null ? AttackKind.ROD
                : source == null || server.scheduler.isNear(source) ? HitKinds.of(event, source) : null;
        if (kind == null && player == null) {
            return null;
        }
        Choice choice = chooser.choose(victim, player, source);
        if (!hasPlayer && !choice.profile.covers(kind, true)) {
            return null;
        }
        Blow blow = readBlow(kind, event, victim, source);
        return blow == null ? null : new Attack(victim, player, source, blow, choice, entities.isInWindow(victim));
    }

    /** For a push that has no damage event of its own, such as an explosion's. {@code source} may be null. */
    public Attack capturePush(LivingEntity victim, AttackKind kind, Entity source) {
        PlayerState player = victim instanceof Player ? players.add((Player) victim) : null;
        return new Attack(victim, player, source, Blow.plain(kind), chooser.choose(victim, player, source),
                entities.isInWindow(victim));
    }

    /** Once other plugins have had the damage event. */
    public Hit compute(Attack attack) {
        Location at = attack.source.getLocation();
        HitData data = readAttacker(attack, at);
        attack.victim.getLocation(at);
        Vector velocity = attack.victim.getVelocity();
        readVictim(attack, data, at, velocity);
        addEarlierPush(attack, data);
        boolean looksAhead = attack.velocityAtStart != null && attack.isCovered && attack.hasClient();
        return new Hit(attack, data,
                looksAhead ? ping.addForecast(attack, data, at, velocity, attack.velocityAtStart) : null);
    }

    /**
     * {@code data} has what is known of the blast, and {@code at} is where the victim was then. {@code previous} is the
     * velocity that it builds on, which is the later one if a push is still unsent.
     */
    public Hit computeBlast(Attack attack, HitData data, Location at, Vector previous, boolean followsUnsentPush) {
        readVictim(attack, data, at, previous);
        if (!followsUnsentPush) {
            addEarlierPush(attack, data);
        }
        return new Hit(attack, data, null);
    }

    /** Null for a plugin's fake event. */
    Blow readBlow(AttackKind kind, EntityDamageEvent event, LivingEntity victim, Entity source) {
        if (kind == AttackKind.PLAYER) {
            return readPlayer(event, victim, players.add((Player) source));
        }
        if (kind == AttackKind.MOB || kind == AttackKind.GOLEM) {
            return readMob(kind, event, victim, (LivingEntity) source);
        }
        return kind == AttackKind.ARROW ? Blow.ofArrow(entities.punchLevelOf(source)) : Blow.plain(kind);
    }

    /** {@code place} is that of the attack's source. */
    HitData readAttacker(Attack attack, Location place) {
        HitData data = attack.blow.toData();
        Entity attacker = attack.source;
        Location at = place;
        if (attack.kind.isProjectile()) {
            Vector flight = attacker.getVelocity();
            data.setProjectile(at.getX(), at.getZ(), flight.getX(), flight.getZ());
            Object shooter = ((Projectile) attacker).getShooter();
            if (shooter instanceof Entity && !server.scheduler.isNear((Entity) shooter)) {
                data.setAttacker(at.getX() - TICKS_FROM_SHOOTER * flight.getX(), at.getY(),
                        at.getZ() - TICKS_FROM_SHOOTER * flight.getZ(), at.getYaw());
                return data;
            }
            attacker = shooter instanceof Entity ? (Entity) shooter : attacker;
            at = attacker.getLocation();
        }
        data.setAttacker(at.getX(), at.getY(), at.getZ(), entities.yawOf(attacker, at));
        return data;
    }

    void readVictim(Attack attack, HitData data, Location at, Vector previous) {
        PlayerState player = attack.player;
        double resistance = (player == null ? entities.resistanceOf(attack.victim) : player.resistance).getAsDouble();
        data.setVictim(at.getX(), at.getY(), at.getZ(), at.getYaw());
        data.setVictimState(player == null, !attack.victim.isOnGround(), attack.isSelf);
        data.setResistance(Math.max(0, Math.min(1, resistance)), server.version.resistanceScales);
        data.setPreviousVelocity(previous.getX(), previous.getY(), previous.getZ());
        if (player != null) {
            player.sprint.addAsVictim(data, player.hasClient());
        }
    }

    private static void addEarlierPush(Attack attack, HitData data) {
        EarlierPush earlier = attack.player == null ? null : attack.player.earlierPush;
        if (earlier != null && attack.choice.profile.has(Feature.COMPOUNDS)) {
            earlier.addTo(data);
        }
    }

    /**
     * A plugin's damage call looks the same in the event as a click, so a click is announced where that can be done.
     */
    private Blow readPlayer(EntityDamageEvent event, LivingEntity victim, PlayerState attacker) {
        SprintState.Click click = attacker.sprint.takeClickOn(victim);
        if (click == SprintState.Click.NONE) {
            CallStack.Origin origin = CallStack.originOfDamage(victim);
            if (origin == CallStack.Origin.FAKE_EVENT) {
                return null;
            }
            if (origin == CallStack.Origin.DAMAGE_CALL || Api.HAS_ATTACK_EVENT) {
                return Blow.byPlugin(AttackKind.PLAYER);
            }
        }
        boolean isCharged = click == SprintState.Click.NONE ? entities.isChargedAtDamage(attacker.player)
                : click == SprintState.Click.CHARGED;
        return Blow.inMelee(AttackKind.PLAYER, entities, event, attacker.player,
                attacker.sprint.atClick(isCharged, attacker.hasClient()));
    }

    private Blow readMob(AttackKind kind, EntityDamageEvent event, LivingEntity victim, LivingEntity mob) {
        Blow blow = HitKinds.throwsVictim(mob) ? Blow.plain(kind) : Blow.inMelee(kind, entities, event, mob, null);
        // On a mob, a plugin's damage differs only in having no second stage.
        if (!(victim instanceof Player) && kind == AttackKind.MOB && blow.level == 0 && blow.attackKnockback == 0) {
            return blow;
        }
        CallStack.Origin origin = CallStack.originOfDamage(victim);
        return origin == CallStack.Origin.ATTACK ? blow
                : origin == CallStack.Origin.DAMAGE_CALL ? Blow.byPlugin(AttackKind.MOB) : null;
    }
}
