package org.nativekb.server;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How the game differs between its versions. No other class compares version numbers. */
public final class Version {
    private static final Pattern NUMBER = Pattern.compile("(?:^|MC: )(\\d{1,3})\\.(\\d{1,3})(?:\\.(\\d{1,3}))?");
    private static final int BASE = 1000;

    /** The attack charge, shields and sweeps. A projectile that does no damage does not push a player. */
    public final boolean hasModernCombat;
    /** A click's push is sent from inside the attack. */
    public final boolean sendsClicksAtOnce;
    /** A server that finds its velocity event changed sends the velocity that the event began with. */
    public final boolean misreadsVelocityEvent;
    /** A task comes too late for a click, and too early for a push, which the victim's own move can still weaken. */
    public final boolean runsTasksBeforePackets;
    /** A projectile's or a mob's push goes out in the next tick, after a step of the server's physics. */
    public final boolean sendsNextTick;
    /** An arrow cannot hit its shooter until it has once been clear of them. */
    public final boolean sparesShooter;
    /** A fishing hook that the API removes stays on its rod. */
    public final boolean leavesRodStuck;
    /** Resistance shrinks a push. Before, it is a chance to skip one. */
    public final boolean resistanceScales;
    /** Blast Protection weakens an explosion's push. Before, the game rounds that away. */
    public final boolean armourWeakensBlasts;
    /** An explosion pushes a player whom it may not hurt, as where PvP is off. */
    public final boolean blastsPushUnhurt;
    /** An attribute modifier has a flag that says whether it is saved. */
    public final boolean hasModifierFlag;
    /** An attack packet names its action, and waits in the server's queue of tasks. */
    public final boolean hasReadableClicks;
    /** The damage event comes before the server knows whether the no-damage window stops the hit. */
    public final boolean firesForEveryAttempt;
    /** Inside the no-damage window, the event has the whole damage. Before, only the part above the last. */
    public final boolean reportsWholeDamage;
    /** The server does nothing to a player for zero damage, and has a call that pushes them. */
    public final boolean canPushHarmlessly;
    /** The API's setter of the no-damage ticks also makes a player invulnerable. */
    public final boolean hasUnsafeTimerSetter;
    /** The timer that the API reads and writes is no longer the one for hits. */
    public final boolean hasMovedTimer;
    public final boolean hasSpears;
    /** A mace's wave has an event on Paper from 1.21.5, and on its last builds of 1.21.4. */
    public final boolean mayLackWaveEvent;

    /** Such as 1.20.4 or 1.21.0. */
    public final String name;

    private final int number;

    /** {@code description} starts with the version, or has it after "MC: ". */
    Version(String description) {
        Matcher found = NUMBER.matcher(description);
        if (found.find()) {
            number = numberOf(Integer.parseInt(found.group(1)), Integer.parseInt(found.group(2)),
                    found.group(3) == null ? 0 : Integer.parseInt(found.group(3)));
        } else {
            // A fork that hides its version is of one of the two that most forks are made from.
            number = Api.HAS_BUKKITS_KNOCKBACK_EVENT ? numberOf(1, 21, 11) : numberOf(1, 8, 8);
        }
        name = number / BASE / BASE + "." + number / BASE % BASE + "." + number % BASE;
        boolean isPaper = Api.HAS_PAPERS_KNOCKBACK_EVENT;
        hasModernCombat = isFrom(1, 9, 0);
        sendsClicksAtOnce = isFrom(1, 8, 0);
        misreadsVelocityEvent = !isFrom(1, 8, 8);
        runsTasksBeforePackets = isFrom(1, 9, 0) && !isFrom(1, 14, 0);
        sendsNextTick = isFrom(1, 14, 0);
        sparesShooter = isFrom(1, 14, 0);
        leavesRodStuck = !isFrom(1, 17, 0);
        resistanceScales = isFrom(1, 16, 0);
        armourWeakensBlasts = isFrom(1, 19, 4);
        blastsPushUnhurt = isFrom(1, 18, 0);
        hasModifierFlag = !isFrom(1, 16, 0);
        hasReadableClicks = isFrom(1, 8, 0) && !isFrom(1, 17, 0);
        firesForEveryAttempt = isFrom(1, 21, 0) && !isPaper;
        reportsWholeDamage = isFrom(1, 21, 0);
        canPushHarmlessly = isFrom(1, 21, 0) && isPaper;
        hasUnsafeTimerSetter = isFrom(1, 16, 0) && !isFrom(1, 21, 4);
        hasMovedTimer = isFrom(26, 3, 0);
        hasSpears = isFrom(1, 21, 11);
        mayLackWaveEvent = isFrom(1, 20, 5) && !(isFrom(1, 21, 5) && isPaper);
    }

    private static int numberOf(int major, int minor, int patch) {
        return (major * BASE + minor) * BASE + patch;
    }

    private boolean isFrom(int major, int minor, int patch) {
        return number >= numberOf(major, minor, patch);
    }
}
