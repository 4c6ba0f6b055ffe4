package org.nativekb.server;

import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Hit;

/** A hit on its way to the victim, for as long as it is the profile's. Only the adapters see one. */
public final class Push {
    /** A modern server sends a projectile's push in the next tick, and Folia may need one more. */
    public static final int MAX_AGE = 2;

    public enum Stage {
        /** The server's own push is in place, or is about to be. */
        WAITING,
        /** A knockback event has been given the profile's result. */
        REPLACED,
        /** The server must send nothing until the hit's task has put the result in place. */
        HELD,
        /** The same, but the result is in place, and the server's own step of physics on it is wanted. */
        STEPPING,
        /** The result is in place, and the server is about to send it. */
        WRITTEN,
        /** No profile covers the hit. A recording or a key needs to know what the server sends for it. */
        WATCHED
    }

    public final Hit hit;
    public final Attack attack;
    /** Null for an explosion or a wave. */
    public final EntityDamageEvent damage;
    /** The server sends the push from inside the attack or the explosion, and not from its tracker. */
    public final boolean isSentAtOnce;

    public Stage stage = Stage.WAITING;
    /** What the victim is to get. While the hit is WATCHED, the server's result, or null. */
    public Vector velocity;

    final HitReport report;
    /** How the profile's result has fared so far, and the plugin that changed it. */
    Outcome outcome = Outcome.APPLIED;
    String changedBy;

    private final EntityDamageEvent damageBefore;

    Push(Hit hit, HitReport report, EntityDamageEvent damage, boolean isSentAtOnce) {
        this.hit = hit;
        this.report = report;
        this.damage = damage;
        this.isSentAtOnce = isSentAtOnce;
        attack = hit.attack;
        damageBefore = attack.victim.getLastDamageCause();
    }

    /** Whether no other plugin has changed the profile's result. */
    public boolean isUnchanged() {
        return outcome == Outcome.APPLIED;
    }

    /** The victim has died or been teleported. The push stays pending, so that the server's own does not get out. */
    public boolean isDropped() {
        return outcome == Outcome.TELEPORTED || outcome == Outcome.KILLED;
    }

    /** Whether the server has yet to be told of the profile's result, or has been told only in a knockback event. */
    public boolean isWaiting() {
        return stage == Stage.WAITING || stage == Stage.REPLACED;
    }

    public boolean isHeld() {
        return stage == Stage.HELD || stage == Stage.STEPPING;
    }

    /** A server notes each damage event that it acts on. It does not note a plugin's fake event. */
    public boolean hasLanded() {
        return stage != Stage.WAITING && stage != Stage.WATCHED || damage == null
                || attack.victim.getLastDamageCause() != damageBefore && !damage.isCancelled();
    }

    boolean isStale() {
        int age = attack.age();
        return age < 0 || age > MAX_AGE;
    }

    void change(Vector changed, Outcome how, String plugin) {
        if (isDropped()) {
            return;
        }
        velocity = changed;
        outcome = how;
        changedBy = plugin;
    }
}
