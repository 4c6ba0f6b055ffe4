package org.nativekb.hit;

import org.bukkit.util.Vector;
import org.nativekb.bridge.HitData;

/** An attack that has landed, with what its profile makes of it. It never changes. */
public final class Hit {
    public final Attack attack;
    /** For reading only. */
    public final HitData data;
    /** Why a profile that compensates for ping did not; else null. */
    public final String pingDeclined;
    /** False if the profile does not cover the attack, or one of its numbers is not usable. */
    public final boolean hasResult;

    Hit(Attack attack, HitData data, String pingDeclined) {
        this.attack = attack;
        this.data = data;
        this.pingDeclined = pingDeclined;
        hasResult = attack.isCovered && data.compute(attack.choice.profile);
    }

    /** The velocity right after the hit, or what a tick of drag and gravity leaves of it. */
    public Vector velocity(boolean isAfterStep) {
        return velocityOf(data, isAfterStep);
    }

    /** For an explosion that the game delivers: what multiplies each axis of its push. */
    public Vector factors() {
        return new Vector(data.factor(0), data.factor(1), data.factor(2));
    }

    /** What that adds to the push. */
    public Vector extra() {
        return new Vector(data.extra(0), data.extra(1), data.extra(2));
    }

    static Vector velocityOf(HitData data, boolean isAfterStep) {
        return new Vector(data.result(0, isAfterStep), data.result(1, isAfterStep), data.result(2, isAfterStep));
    }
}
