package org.nativekb.server;

import org.bukkit.Location;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;

/** One explosion on its way to one victim. A server tells of it in several events, and a fork over a few ticks. */
public final class Blast {
    /** As it was before any of those events. */
    public final Attack attack;

    /** Null and 0 while the server has not told them. */
    public Location centre;
    public float power;
    /** Where the victim was when it exploded, and how exposed. The place is null until they are read. */
    public Location place;
    public double exposure = Double.NaN;

    /** The game has said that it explodes, and the victim is within its reach. */
    public boolean isPrimed;
    public boolean hasDamageEvent;
    /** Whether the fireball or wind charge struck the victim. */
    public boolean isDirect;
    /** It has had a damage event that nobody cancelled. */
    public boolean isAllowed;
    public boolean isPushedByPlugin;
    /** The game's own push has been multiplied. */
    public boolean isScaled;
    /** What was taken from the server's copy of the velocity, in case that no damage event comes; else null. */
    public Vector weakening;
    /** What waits for the victim's hurt sound; else null. */
    public Runnable atSound;
    /** Nothing more is to be done for it. */
    public boolean isOver;

    /** The velocity that replaces the game's push, once it is computed. */
    public Push push;

    /** Before any plugin pushed for it. That is an earlier push of ours, if one was still unsent. */
    public Vector velocityBefore;
    boolean followsUnsentPush;
    /** Null unless the victim has died or been teleported since. */
    Outcome droppedAs;

    Blast(Attack attack) {
        this.attack = attack;
        velocityBefore = attack.victim.getVelocity();
    }

    void follow(Push unsent) {
        velocityBefore = unsent.velocity.clone();
        followsUnsentPush = true;
    }

    /**
     * Inside the no-damage window a weaker blast has no damage event, so no safe zone could have stopped it.
     * A wind charge never has one.
     */
    public boolean isUnasked() {
        return attack.isInWindow && !isAllowed && !isPushedByPlugin && attack.kind != AttackKind.WIND_CHARGE;
    }

    /** Whether the game's own packets can carry its push. */
    public boolean onlyScales() {
        return !isPushedByPlugin && !followsUnsentPush && droppedAs == null
                && (isUnasked() || attack.choice.profile.onlyScales(attack.kind, attack.isSelf));
    }
}
