package org.nativekb.combat;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.HitData;
import org.nativekb.bridge.Profile;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.diagnosis.Outcome;

/** One hit, from its damage event until its velocity is sent. */
public final class PendingHit {
    /** A modern server sends a projectile's push in the next tick. */
    private static final int MAX_AGE = 2;

    public enum Stage {
        /** The server's own push is in place, or is about to be. */
        WAITING,
        /** The server must not send anything until the hit's task has run. */
        DEFERRED,
        /** The profile's result is in place. */
        WRITTEN
    }

    public final Victim victim;
    public final HitReport report = new HitReport();
    public final HitData data = report.data;

    /** Null for an explosion or a wave. */
    public EntityDamageEvent event;

    /** The player, mob, projectile or explosive that struck; null for other damage. */
    public Entity source;

    /** Null for damage that no profile covers. */
    public AttackKind kind;

    /** A player's real attack. Its push is sent at once, and then undone in the server's copy of the velocity. */
    public boolean isClick;
    public boolean isPluginDamage;
    public boolean isFakeEvent;
    public boolean isInsideWindow;
    public boolean wasCancelledByServer;

    /** The projectile or the explosion is the victim's own. */
    public boolean isSelf;

    /** Set for the damage of an explosion that the profile covers. Its push is a hit of its own. */
    public Blast blast;

    /** An explosion builds on a push that the client has not been sent. */
    public boolean followsUnsentPush;

    /** The server sets the velocity flag again after the knockback event, as for a hoglin's throw. */
    public boolean isFlaggedTwice;

    /** The server's own step of physics is wanted, so its velocity is sent as it then is. */
    public boolean keepsServerStep;

    /** The push comes from the plugin's own knockback call, which names no source. */
    public boolean isPushedByUs;

    public Stage stage;
    public boolean hasFiredApiEvent;
    public boolean isWrittenInEvent;
    public boolean hasSeenPush;
    public boolean hasLanded;

    /** Whether the knockback events of this hit's first push are running. */
    public boolean isInPush;

    /** The velocity event that is sending this hit, or an event in which other plugins might push the victim. */
    public Event runningEvent;
    public Vector velocityBeforeEvent;
    public Vector vectorOfEvent;

    PendingHit outer;
    Vector velocityAtStart;
    PlayerState attacker;
    boolean spendsSprint;
    boolean isSprintHit;
    boolean endsRememberedSprint;

    private int tick;
    private double x;
    private double y;
    private double z;
    private boolean isChanged;

    PendingHit(Victim victim) {
        this.victim = victim;
    }

    void start(EntityDamageEvent damage, PendingHit around) {
        event = damage;
        outer = around;
        kind = null;
        tick = victim.entity.getTicksLived();
        stage = Stage.WAITING;
        isClick = isPluginDamage = isFakeEvent = isFlaggedTwice = keepsServerStep = isPushedByUs = false;
        hasFiredApiEvent = hasSeenPush = isInPush = spendsSprint = isSprintHit = isChanged = false;
        isSelf = endsRememberedSprint = isWrittenInEvent = false;
        blast = null;
        hasLanded = damage == null;
        wasCancelledByServer = damage != null && damage.isCancelled();
        isInsideWindow = CombatServices.windowRemaining(victim.entity) > 0;
    }

    /** What is left for /kb why must keep no entity or world alive. */
    public void forgetEntities() {
        event = null;
        source = null;
        attacker = null;
        runningEvent = null;
    }

    public Profile profile() {
        return report.choice().profile;
    }

    public boolean isCovered() {
        boolean isPlayer = victim instanceof PlayerState;
        return kind != null && (isSelf && isPlayer ? profile().coversOwn(kind) : profile().covers(kind, !isPlayer));
    }

    /** Whether the hit still gets the profile's knockback, and has not been left to the server or a plugin. */
    public boolean isOurs() {
        return report.outcome().isProfiles();
    }

    /** Whether a knockback event with this source, which may be null, is about this hit. Some name the shooter. */
    public boolean comesFrom(Entity named) {
        return named != null && (named.equals(source)
                || source instanceof Projectile && named.equals(((Projectile) source).getShooter()));
    }

    /** In the victim's ticks. */
    public int age() {
        return victim.entity.getTicksLived() - tick;
    }

    public boolean isStale() {
        int age = age();
        return age < 0 || age > MAX_AGE;
    }

    /** Whether the hit will not yet be stale in the next tick. */
    public boolean canWaitATick() {
        return age() < MAX_AGE;
    }

    /** A server notes each damage event that it acts on. It does not note a plugin's fake event. */
    public boolean checkLanded() {
        hasLanded = hasLanded || victim.entity.getLastDamageCause() == event && !event.isCancelled();
        return hasLanded;
    }

    /** Takes the engine's result, as it is or after a tick of drag and gravity. Another plugin's change stays. */
    public void useResult(boolean isAfterStep) {
        if (!isChanged) {
            x = data.result(0, isAfterStep);
            y = data.result(1, isAfterStep);
            z = data.result(2, isAfterStep);
        }
    }

    /** What the victim is to get. */
    public Vector velocity() {
        return new Vector(x, y, z);
    }

    public boolean hasVelocity(Vector vector) {
        return Vectors.holds(vector, x, y, z);
    }

    public boolean hasExactVelocity(Vector vector) {
        return vector.getX() == x && vector.getY() == y && vector.getZ() == z;
    }

    public void changeVelocity(Vector changed, Outcome outcome, String plugin) {
        x = changed.getX();
        y = changed.getY();
        z = changed.getZ();
        isChanged = true;
        report.setOutcome(outcome, plugin);
    }

    /** Once the damage is known not to be cancelled. */
    public void spendSprint() {
        if (attacker != null && isClick) {
            attacker.sprint.onHit(spendsSprint, isSprintHit);
            if (endsRememberedSprint) {
                attacker.sprint.onSprintSpent();
            }
        }
    }

    /** Once the server has done the whole of a click. */
    public void noteSprintAfterClick() {
        if (attacker != null && isSprintHit) {
            attacker.sprint.afterSprintHit();
        }
    }
}
