package org.nativekb.bridge;

import java.lang.annotation.Native;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The numbers of one hit: what the server says of it, and what a profile makes of that. It is filled in, computed once,
 * and then only read. The engine checks every number.
 */
public final class HitData {
    // Places in the array. A vector takes three.
    @Native static final int RESULT = 0;
    @Native static final int RESULT_AFTER_STEP = 3;
    @Native static final int ATTACK = 6;
    @Native static final int FLAGS = 7;
    @Native static final int LEVEL = 8;
    @Native static final int ATTACK_KNOCKBACK = 9;
    @Native static final int ATTACKER = 10;
    @Native static final int ATTACKER_YAW = 13;
    @Native static final int ATTACKER_SPRINT_AGO = 14;
    @Native static final int VICTIM = 15;
    @Native static final int VICTIM_YAW = 18;
    @Native static final int VICTIM_SPRINT_AGO = 19;
    @Native static final int PREVIOUS = 20;
    @Native static final int RESISTANCE = 23;
    @Native static final int SEED = 24;

    // A melee hit does without these. The array ends after the last that is set, and the rest count as 0.
    @Native static final int PROJECTILE_X = 25;
    @Native static final int PROJECTILE_Z = 26;
    @Native static final int PROJECTILE_VX = 27;
    @Native static final int PROJECTILE_VZ = 28;
    @Native static final int EARLIER = 29;
    @Native static final int EARLIER_AIR_TICKS = 32;
    @Native static final int EARLIER_GROUND_TICKS = 33;
    @Native static final int GAME_PUSH = 34;
    @Native static final int POWER = 37;
    @Native static final int EXPOSURE = 38;
    @Native static final int EYE_HEIGHT = 39;
    @Native static final int SERVER_RESULT = 40;
    @Native static final int FACTORS = 43;
    @Native static final int EXTRA = 46;
    @Native static final int SIZE = 49;

    // Bits of FLAGS.
    @Native static final int IS_STAB = 1 << 0;
    @Native static final int SPRINTS_ON_SERVER = 1 << 1;
    @Native static final int HAS_SPRINT_FLAG = 1 << 2;
    @Native static final int SPRINTS_ON_CLIENT = 1 << 3;
    @Native static final int IS_MOB = 1 << 4;
    @Native static final int IS_AIRBORNE = 1 << 5;
    @Native static final int IS_SELF = 1 << 6;
    @Native static final int VICTIM_SPRINTS = 1 << 7;
    @Native static final int RESISTANCE_SCALES = 1 << 8;
    @Native static final int HAS_EARLIER = 1 << 9;
    @Native static final int EARLIER_HAS_LANDED = 1 << 10;
    @Native static final int IS_DIRECT = 1 << 11;
    @Native static final int IS_IN_WINDOW = 1 << 12;
    @Native static final int LACKS_CENTRE = 1 << 13;
    @Native static final int IS_PUSHED_BY_PLUGIN = 1 << 14;
    @Native static final int IS_UNASKED = 1 << 15;

    // Bits of the engine's answer; apply.h explains them.
    @Native static final int HAS_RESULT = 1;
    @Native static final int IS_SENT_AFTER_STEP = 2;
    @Native static final int MAY_BE_RESISTED = 4;
    @Native static final int HAS_PUSH = 8;

    private double[] values = new double[PROJECTILE_X];
    private byte[] forecast;
    private int answer;

    public HitData(AttackKind kind) {
        values[ATTACK] = kind.ordinal();
        // A recording keeps 32 bits, so that a replay draws the same chances.
        values[SEED] = ThreadLocalRandom.current().nextInt() >>> 1;
    }

    private HitData(HitData original) {
        values = original.values.clone();
        forecast = original.forecast;
    }

    /** {@code level} is that of Knockback, or of an arrow's Punch. */
    public void setWeapon(int level, double attackKnockback, boolean isSpear) {
        values[LEVEL] = level;
        values[ATTACK_KNOCKBACK] = attackKnockback;
        setFlag(IS_STAB, isSpear);
    }

    /** Ticks ago are 1 in the tick in which a sprint ended, and 0 for no such sprint. */
    public void setSprint(boolean onServer, boolean flag, boolean onClient, int ticksAgo) {
        setFlag(SPRINTS_ON_SERVER, onServer);
        setFlag(HAS_SPRINT_FLAG, flag);
        setFlag(SPRINTS_ON_CLIENT, onClient);
        values[ATTACKER_SPRINT_AGO] = ticksAgo;
    }

    /** For an explosion, this is its centre. */
    public void setAttacker(double x, double y, double z, float yaw) {
        setVector(ATTACKER, x, y, z);
        values[ATTACKER_YAW] = yaw;
    }

    public void setProjectile(double x, double z, double vx, double vz) {
        growTo(PROJECTILE_VZ + 1);
        values[PROJECTILE_X] = x;
        values[PROJECTILE_Z] = z;
        values[PROJECTILE_VX] = vx;
        values[PROJECTILE_VZ] = vz;
    }

    public void setVictim(double x, double y, double z, float yaw) {
        setVector(VICTIM, x, y, z);
        values[VICTIM_YAW] = yaw;
    }

    /** {@code isSelf} says that the projectile or the explosion is the victim's own. */
    public void setVictimState(boolean isMob, boolean isAirborne, boolean isSelf) {
        setFlag(IS_MOB, isMob);
        setFlag(IS_AIRBORNE, isAirborne);
        setFlag(IS_SELF, isSelf);
    }

    public void setVictimSprint(boolean isSprinting, int ticksAgo) {
        setFlag(VICTIM_SPRINTS, isSprinting);
        values[VICTIM_SPRINT_AGO] = ticksAgo;
    }

    /** From 1.16 resistance scales a push; before, it is a chance to skip one. */
    public void setResistance(double resistance, boolean scales) {
        values[RESISTANCE] = resistance;
        setFlag(RESISTANCE_SCALES, scales);
    }

    public void setPreviousVelocity(double x, double y, double z) {
        setVector(PREVIOUS, x, y, z);
    }

    /** The last push that the victim was sent, and their ticks since. */
    public void setEarlierPush(double x, double y, double z, int airTicks, int groundTicks, boolean hasLanded) {
        growTo(EARLIER_GROUND_TICKS + 1);
        setVector(EARLIER, x, y, z);
        values[EARLIER_AIR_TICKS] = airTicks;
        values[EARLIER_GROUND_TICKS] = groundTicks;
        setFlag(HAS_EARLIER, true);
        setFlag(EARLIER_HAS_LANDED, hasLanded);
    }

    /** What the game would add for an explosion or a wave. Without a centre, the attacker's place is not read. */
    public void setGamePush(double x, double y, double z, boolean hasCentre) {
        growTo(POWER);
        setVector(GAME_PUSH, x, y, z);
        setFlag(LACKS_CENTRE, !hasCentre);
    }

    /** For a server that does not give the game's push. */
    public void setExplosion(double power, double exposure, double eyeHeight) {
        growTo(EYE_HEIGHT + 1);
        values[POWER] = power;
        values[EXPOSURE] = exposure;
        values[EYE_HEIGHT] = eyeHeight;
    }

    /** For an explosion; hit.h and apply.h explain these. */
    public void setImpact(boolean isDirect, boolean isInWindow, boolean isPushedByPlugin, boolean isUnasked) {
        growTo(SIZE);
        setFlag(IS_PUSHED_BY_PLUGIN, isPushedByPlugin);
        setFlag(IS_UNASKED, isUnasked);
        setFlag(IS_DIRECT, isDirect);
        setFlag(IS_IN_WINDOW, isInWindow);
    }

    /** One of {@link MovementHistory#forecast}. */
    public void setForecast(Forecast ahead) {
        forecast = ahead.struct;
    }

    /** A copy for a recording, with what the server made of a hit that no profile covers. */
    public HitData withServerResult(double x, double y, double z) {
        HitData copy = new HitData(this);
        copy.growTo(SIZE);
        copy.setVector(SERVER_RESULT, x, y, z);
        return copy;
    }

    /** False when the profile does not cover the hit, or a number is not usable. */
    public boolean compute(Profile profile) {
        synchronized (profile.memory) {
            answer = compute(copyInto(profile), forecast);
            copyFrom(profile, RESULT, ATTACK);
            copyFrom(profile, FACTORS, values.length);
        }
        return (answer & HAS_RESULT) != 0;
    }

    /** An axis of the result, from 0 to 2; or of what one tick of drag and gravity leaves of it. */
    public double result(int axis, boolean isAfterStep) {
        return values[(isAfterStep ? RESULT_AFTER_STEP : RESULT) + axis];
    }

    /** As the modern game sends a projectile's or a mob's push. */
    public boolean isSentAfterStep() {
        return (answer & IS_SENT_AFTER_STEP) != 0;
    }

    /** Whether the victim gets nothing if their resistance makes the server send nothing. */
    public boolean mayBeResisted() {
        return (answer & MAY_BE_RESISTED) != 0;
    }

    /** False for an explosion that does not reach the victim. */
    public boolean hasPush() {
        return (answer & HAS_PUSH) != 0;
    }

    /** For an explosion that the game delivers: what multiplies this axis of its push. */
    public double factor(int axis) {
        return values[FACTORS + axis];
    }

    /** What that adds to the push. */
    public double extra(int axis) {
        return values[EXTRA + axis];
    }

    public boolean hasResistance() {
        return values[RESISTANCE] > 0;
    }

    /** The inputs, and each stage's share if the profile covers the hit. */
    public List<String> explain(Profile profile) {
        synchronized (profile.memory) {
            return Utf8.lines(Utf8.text(explain(copyInto(profile), forecast)));
        }
    }

    /** A line of CSV under {@link Engine#recordingHeader}; empty for a hit that cannot be replayed. */
    public byte[] recordingRow(Profile profile) {
        synchronized (profile.memory) {
            return row(copyInto(profile), forecast, Utf8.bytes(profile.name));
        }
    }

    /** Returns the profile's address. */
    private long copyInto(Profile profile) {
        for (int place = 0; place < FACTORS; place++) {
            profile.memory.putDouble(place * Double.BYTES, place < values.length ? values[place] : 0);
        }
        return profile.address;
    }

    private void copyFrom(Profile profile, int first, int end) {
        for (int place = first; place < end; place++) {
            values[place] = profile.memory.getDouble(place * Double.BYTES);
        }
    }

    private void growTo(int length) {
        if (values.length < length) {
            values = Arrays.copyOf(values, length);
        }
    }

    private void setFlag(int bit, boolean isSet) {
        int flags = (int) values[FLAGS];
        values[FLAGS] = isSet ? flags | bit : flags & ~bit;
    }

    private void setVector(int place, double x, double y, double z) {
        values[place] = x;
        values[place + 1] = y;
        values[place + 2] = z;
    }

    static native byte[] header();

    private static native int compute(long profile, byte[] forecast);

    private static native byte[] explain(long profile, byte[] forecast);

    private static native byte[] row(long profile, byte[] forecast, byte[] profileName);
}
