package org.nativekb.combat;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.HitData;
import org.nativekb.platform.AttackCharge;
import org.nativekb.platform.AttackYaw;
import org.nativekb.platform.Attributes;
import org.nativekb.platform.CallStack;
import org.nativekb.platform.Position;
import org.nativekb.platform.ServerFeatures;
import org.nativekb.platform.Weapons;

/** Reads a hit's numbers when the server does: the attacker's strength before the damage event, and the rest after. */
public final class HitReader {
    private final CombatServices services;
    private final PlayerLifecycle players;
    private final CallStack callStack = new CallStack();
    private final boolean announcesEveryClick;

    public HitReader(CombatServices services, PlayerLifecycle players) {
        this.services = services;
        this.players = players;
        announcesEveryClick = players.announcesEveryClick();
    }

    public void readAttack(PendingHit hit, AttackKind kind) {
        hit.kind = kind;
        if (kind == AttackKind.PLAYER) {
            readPlayer(hit, services.victims.addPlayer((Player) hit.source));
        } else if (kind.isProjectile()) {
            hit.data.start(kind);
            hit.data.setWeapon(kind == AttackKind.ARROW ? Weapons.punchLevelOf(hit.source) : 0, 0, false);
            hit.isSelf = hit.victim.entity.equals(((Projectile) hit.source).getShooter());
        } else if (kind == AttackKind.SWEEP) {
            hit.data.start(kind);
        } else {
            readMob(hit, (LivingEntity) hit.source);
        }
        hit.velocityAtStart = hit.profile().lookAhead > 0 ? hit.victim.entity.getVelocity() : null;
    }

    public void readPlaces(PendingHit hit) {
        Victim victim = hit.victim;
        HitData data = hit.data;
        Position at = victim.position.read(hit.source);
        if (hit.kind.isProjectile()) {
            readShooter(hit, at);
        }
        data.setAttacker(at.x, at.y, at.z, AttackYaw.of(hit.source, at.yaw));
        readVictim(hit, at.read(victim.entity), victim.entity.getVelocity());
        if (hit.velocityAtStart != null && victim.hasClient() && hit.isCovered()) {
            services.ping.forecast(hit);
        }
    }

    /** For an explosion or a wave. {@code place} is where the victim was then, or null for where they are. */
    public void readBlastVictim(PendingHit hit, Location place, Vector previous) {
        Position at = hit.victim.position.read(hit.victim.entity);
        if (place != null) {
            at.x = place.getX();
            at.y = place.getY();
            at.z = place.getZ();
        }
        readVictim(hit, at, previous);
    }

    private void readVictim(PendingHit hit, Position at, Vector previous) {
        Victim victim = hit.victim;
        HitData data = hit.data;
        data.setVictim(at.x, at.y, at.z, !(victim instanceof PlayerState), !victim.entity.isOnGround());
        data.setResistance(victim.attributes.resistance(), ServerFeatures.RESISTANCE_SCALES);
        data.setPreviousVelocity(previous.getX(), previous.getY(), previous.getZ());
        if (hit.isSelf || needsExtras(hit)) {
            data.setVictimFacing(at.yaw, hit.isSelf);
            if (victim instanceof PlayerState) {
                readPlayerVictim(hit, (PlayerState) victim);
            }
        }
    }

    private static void readPlayerVictim(PendingHit hit, PlayerState victim) {
        hit.data.setVictimSprint(victim.hasJoined ? victim.sprint.onClient : victim.player.isSprinting(),
                victim.sprint.ticksSinceStop());
        EarlierPush earlier = victim.earlierPush;
        // An explosion starts from the push that is still unsent, and that one is the later.
        boolean isLatest = hit.event != null || victim.pending == null;
        if (earlier != null && isLatest && hit.profile().has(Feature.COMPOUNDS)) {
            earlier.addTo(hit.data);
        }
    }

    /** A recording has them too, so that it can be replayed under any profile. */
    private boolean needsExtras(PendingHit hit) {
        return hit.profile().has(Feature.SHAPES_HITS) || services.recorder.isRunning();
    }

    /** A plugin's damage call has no second stage, and spends no sprint. */
    private void readPlayer(PendingHit hit, PlayerState attacker) {
        SprintState sprint = attacker.sprint;
        boolean isAnnounced = sprint.takeClickOn(hit.victim.entity);
        if (!isAnnounced) {
            readOrigin(hit);
            hit.isPluginDamage |= announcesEveryClick;
        }
        hit.isClick = !hit.isPluginDamage;
        hit.data.start(AttackKind.PLAYER);
        if (hit.isPluginDamage) {
            return;
        }
        if (!isAnnounced) {
            players.onUnwatchedClick(attacker);
        }
        int level = Weapons.knockbackLevelOf(attacker.player);
        hit.data.setWeapon(level, attacker.attributes.attackKnockback(), Weapons.isSpearHit(hit.event));
        boolean isCharged = isAnnounced ? sprint.clickWasCharged() : AttackCharge.isFullAtDamage(attacker.player);
        boolean isSprinting = isCharged && attacker.player.isSprinting();
        if (!attacker.hasJoined) {
            // An NPC sends no sprint packets.
            hit.data.setSprint(isSprinting, isSprinting, isSprinting);
            return;
        }
        hit.data.setSprint(isSprinting && !sprint.isSpent, isCharged && sprint.flag, isCharged && sprint.onClient);
        if (isCharged && needsExtras(hit)) {
            hit.data.setAttackerSprintAgo(sprint.ticksSinceEnd());
            hit.endsRememberedSprint = isSprinting && !sprint.isSpent;
        }
        hit.attacker = attacker;
        hit.spendsSprint = isCharged || level > 0;
        // Paper has a setting that lets a sprint last, so there the server decides.
        hit.isSprintHit = isSprinting && !announcesEveryClick;
    }

    private void readMob(PendingHit hit, LivingEntity mob) {
        readOrigin(hit);
        if (hit.isPluginDamage) {
            hit.kind = AttackKind.MOB;
            hit.data.start(AttackKind.MOB);
            return;
        }
        hit.data.start(hit.kind);
        hit.isFlaggedTwice = HitKinds.throwsVictim(mob);
        if (!hit.isFlaggedTwice) {
            hit.data.setWeapon(Weapons.knockbackLevelOf(mob), new Attributes(mob).attackKnockback(),
                    Weapons.isSpearHit(hit.event));
        }
    }

    private void readOrigin(PendingHit hit) {
        CallStack.Origin origin = callStack.originOfDamage(hit.victim.entity);
        hit.isFakeEvent = origin == CallStack.Origin.FAKE_EVENT;
        hit.isPluginDamage = origin != CallStack.Origin.ATTACK;
    }

    /** Moves {@code at} from the projectile to where it came from. */
    private void readShooter(PendingHit hit, Position at) {
        Vector flight = hit.source.getVelocity();
        hit.data.setProjectile(at.x, at.z, flight.getX(), flight.getZ());
        Object shooter = ((Projectile) hit.source).getShooter();
        if (shooter instanceof Entity && services.scheduler.isNear((Entity) shooter)) {
            at.read((Entity) shooter);
        } else if (shooter instanceof Entity) {
            // On Folia a distant shooter belongs to another thread. The flight points back to them.
            at.x -= 100 * flight.getX();
            at.z -= 100 * flight.getZ();
        }
    }
}
