package org.nativekb.bridge;

import java.lang.annotation.Native;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The numbers of one hit: what the server says of it, and what a profile makes of that. It can be used again for the
 * next hit. The engine checks its own copy, so a race between threads gives a wrong answer at worst.
 */
public final class HitData {
    // Places in the array. A vector takes three.
    @Native static final int ATTACK = 0;
    @Native static final int LEVEL = 1;
    @Native static final int ATTACK_KNOCKBACK = 2;
    @Native static final int IS_STAB = 3;
    @Native static final int SPRINT_ON_SERVER = 4;
    @Native static final int SPRINT_FLAG = 5;
    @Native static final int SPRINT_ON_CLIENT = 6;
    @Native static final int ATTACKER_X = 7;
    @Native static final int ATTACKER_Y = 8;
    @Native static final int ATTACKER_Z = 9;
    @Native static final int ATTACKER_YAW = 10;
    @Native static final int PROJECTILE_X = 11;
    @Native static final int PROJECTILE_Z = 12;
    @Native static final int PROJECTILE_VX = 13;
    @Native static final int PROJECTILE_VZ = 14;
    @Native static final int VICTIM_X = 15;
    @Native static final int VICTIM_Y = 16;
    @Native static final int VICTIM_Z = 17;
    @Native static final int PREVIOUS = 18;
    @Native static final int IS_AIRBORNE = 21;
    @Native static final int IS_MOB = 22;
    @Native static final int RESISTANCE = 23;
    @Native static final int RESISTANCE_SCALES = 24;
    @Native static final int SEED = 25;
    @Native static final int SERVER_RESULT = 26;
    @Native static final int HAS_EXTRAS = 29;
    @Native static final int INPUT_COUNT = 30;
    @Native static final int RESULT = INPUT_COUNT;
    static final int RESULT_AFTER_STEP = RESULT + 3;

    // Facts that most hits do without. The array grows for them, and the engine reads them only then.
    @Native static final int EXTRAS = RESULT_AFTER_STEP + 3;
    @Native static final int VICTIM_YAW = EXTRAS;
    @Native static final int IS_VICTIM_SPRINTING = EXTRAS + 1;
    @Native static final int IS_SELF = EXTRAS + 2;
    @Native static final int ATTACKER_SPRINT_AGO = EXTRAS + 3;
    @Native static final int VICTIM_SPRINT_AGO = EXTRAS + 4;
    @Native static final int HAS_EARLIER = EXTRAS + 5;
    @Native static final int EARLIER = EXTRAS + 6;
    @Native static final int EARLIER_AIR_TICKS = EXTRAS + 9;
    @Native static final int EARLIER_GROUND_TICKS = EXTRAS + 10;
    @Native static final int EARLIER_HAS_LANDED = EXTRAS + 11;
    @Native static final int GAME_PUSH = EXTRAS + 12;
    @Native static final int POWER = EXTRAS + 15;
    @Native static final int EXPOSURE = EXTRAS + 16;
    @Native static final int EYE_HEIGHT = EXTRAS + 17;
    @Native static final int IS_DIRECT = EXTRAS + 18;
    @Native static final int IS_IN_WINDOW = EXTRAS + 19;
    @Native static final int LACKS_CENTRE = EXTRAS + 20;
    @Native static final int SIZE = EXTRAS + 21;

    // Bits of the engine's answer; apply.h explains them.
    @Native static final int HAS_RESULT = 1;
    @Native static final int IS_SENT_AFTER_STEP = 2;
    @Native static final int MAY_BE_RESISTED = 4;
    @Native static final int ONLY_ADDS = 8;

    private double[] values = new double[EXTRAS];
    private byte[] forecast;
    private int answer;

    /** Forgets the last hit. */
    public void start(AttackKind kind) {
        Arrays.fill(values, 0);
        values[ATTACK] = kind.ordinal();
        // A recording keeps 32 bits, so that a replay draws the same chances.
        values[SEED] = ThreadLocalRandom.current().nextInt() >>> 1;
        values[SERVER_RESULT] = Double.NaN;
        forecast = null;
        answer = 0;
    }

    /** {@code level} is that of Knockback, or of an arrow's Punch. */
    public void setWeapon(int level, double attackKnockback, boolean isSpear) {
        values[LEVEL] = level;
        values[ATTACK_KNOCKBACK] = attackKnockback;
        values[IS_STAB] = isSpear ? 1 : 0;
    }

    public void setSprint(boolean onServer, boolean flag, boolean onClient) {
        values[SPRINT_ON_SERVER] = onServer ? 1 : 0;
        values[SPRINT_FLAG] = flag ? 1 : 0;
        values[SPRINT_ON_CLIENT] = onClient ? 1 : 0;
    }

    public void setAttacker(double x, double y, double z, float yaw) {
        setVector(ATTACKER_X, x, y, z);
        values[ATTACKER_YAW] = yaw;
    }

    public void setProjectile(double x, double z, double vx, double vz) {
        values[PROJECTILE_X] = x;
        values[PROJECTILE_Z] = z;
        values[PROJECTILE_VX] = vx;
        values[PROJECTILE_VZ] = vz;
    }

    public void setVictim(double x, double y, double z, boolean isMob, boolean isAirborne) {
        setVector(VICTIM_X, x, y, z);
        values[IS_MOB] = isMob ? 1 : 0;
        values[IS_AIRBORNE] = isAirborne ? 1 : 0;
    }

    /** From 1.16 resistance scales a push; before, it is a chance to skip one. */
    public void setResistance(double resistance, boolean scales) {
        values[RESISTANCE] = resistance;
        values[RESISTANCE_SCALES] = scales ? 1 : 0;
    }

    public void setPreviousVelocity(double x, double y, double z) {
        setVector(PREVIOUS, x, y, z);
    }

    /** {@code isSelf} says that the projectile or the explosion is the victim's own. */
    public void setVictimFacing(float yaw, boolean isSelf) {
        useExtras();
        values[VICTIM_YAW] = yaw;
        values[IS_SELF] = isSelf ? 1 : 0;
    }

    /** Ticks ago are 1 in the tick in which a sprint ended, and 0 for no such sprint. */
    public void setVictimSprint(boolean isSprinting, int ticksAgo) {
        useExtras();
        values[IS_VICTIM_SPRINTING] = isSprinting ? 1 : 0;
        values[VICTIM_SPRINT_AGO] = ticksAgo;
    }

    public void setAttackerSprintAgo(int ticksAgo) {
        useExtras();
        values[ATTACKER_SPRINT_AGO] = ticksAgo;
    }

    /** The last push that the victim was sent, and their ticks since. */
    public void setEarlierPush(double x, double y, double z, int airTicks, int groundTicks, boolean hasLanded) {
        useExtras();
        values[HAS_EARLIER] = 1;
        setVector(EARLIER, x, y, z);
        values[EARLIER_AIR_TICKS] = airTicks;
        values[EARLIER_GROUND_TICKS] = groundTicks;
        values[EARLIER_HAS_LANDED] = hasLanded ? 1 : 0;
    }

    /** What the game would add for an explosion or a wave. Without a centre, the attacker's place is not read. */
    public void setGamePush(double x, double y, double z, boolean hasCentre) {
        useExtras();
        setVector(GAME_PUSH, x, y, z);
        values[LACKS_CENTRE] = hasCentre ? 0 : 1;
    }

    /** For a server that does not give the game's push. */
    public void setExplosion(double power, double exposure, double eyeHeight) {
        useExtras();
        values[POWER] = power;
        values[EXPOSURE] = exposure;
        values[EYE_HEIGHT] = eyeHeight;
    }

    public void setImpact(boolean isDirect, boolean isInWindow) {
        useExtras();
        values[IS_DIRECT] = isDirect ? 1 : 0;
        values[IS_IN_WINDOW] = isInWindow ? 1 : 0;
    }

    /** One of {@link MovementHistory#forecast}. */
    public void setForecast(Forecast ahead) {
        forecast = ahead.struct;
    }

    /** What the server made of a hit that no profile covers, for a recording. */
    public void setServerResult(double x, double y, double z) {
        setVector(SERVER_RESULT, x, y, z);
    }

    /** False when the profile does not cover the hit, or a number is not usable. Allocates nothing. */
    public boolean compute(Profile profile) {
        answer = compute(profile.compiled, values, forecast);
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

    /** Whether an explosion adds to the victim's velocity, and does not replace it. */
    public boolean onlyAdds() {
        return (answer & ONLY_ADDS) != 0;
    }

    public boolean hasLevel() {
        return values[LEVEL] > 0;
    }

    public boolean hasResistance() {
        return values[RESISTANCE] > 0;
    }

    /** The inputs, and each stage's share if the profile covers the hit. */
    public List<String> explain(Profile profile) {
        return Utf8.lines(Utf8.text(explain(profile.compiled, values, forecast)));
    }

    public static String explainSent(double x, double y, double z) {
        return Utf8.text(sentLine(x, y, z)).trim();
    }

    /** A line of CSV under {@link Engine#recordingHeader}; empty for a hit that cannot be replayed. */
    public byte[] recordingRow(Profile profile) {
        return row(profile.compiled, values, forecast, Utf8.bytes(profile.name));
    }

    public HitData copy() {
        HitData copy = new HitData();
        copy.values = values.clone();
        copy.forecast = forecast;
        copy.answer = answer;
        return copy;
    }

    private void useExtras() {
        if (values.length < SIZE) {
            values = Arrays.copyOf(values, SIZE);
        }
        values[HAS_EXTRAS] = 1;
    }

    private void setVector(int place, double x, double y, double z) {
        values[place] = x;
        values[place + 1] = y;
        values[place + 2] = z;
    }

    static native byte[] header();

    private static native int compute(byte[] profile, double[] values, byte[] forecast);

    private static native byte[] explain(byte[] profile, double[] values, byte[] forecast);

    private static native byte[] row(byte[] profile, double[] values, byte[] forecast, byte[] profileName);

    private static native byte[] sentLine(double x, double y, double z);
}
