/** The client's tick in Java, as movement.c has it: plain fields, no allocation and no checks. */
final class Mover {
    private static final double THRESHOLD = 0.005;
    private static final double LIFT = 0.05f * 3f;

    double west;
    double east;
    double north;
    double south;
    double y;
    double vx;
    double vy;
    double vz;
    int jumpTimer;
    boolean onGround = true;
    boolean sprinting;

    int forward;
    int strafe;
    float yaw;
    boolean sprintKey;
    boolean sneakKey;
    boolean jumpKey;
    boolean flying;
    boolean holdsKnockbackItem;

    float slipperiness = 0.6f;
    int speed;
    int slowness;
    int jumpBoost;

    void step(boolean attacks) {
        boolean wasSprinting = sprinting;
        if (attacks && (sprinting || holdsKnockbackItem)) {
            vx *= 0.6;
            vz *= 0.6;
            sprinting = false;
        }
        sprinting = forward > 0 && !sneakKey && (sprinting || sprintKey);
        if (flying) {
            vy = vy - (sneakKey ? LIFT : 0) + (jumpKey ? LIFT : 0);
        }
        vx = Math.abs(vx) < THRESHOLD ? 0 : vx;
        vy = Math.abs(vy) < THRESHOLD ? 0 : vy;
        vz = Math.abs(vz) < THRESHOLD ? 0 : vz;
        jump();
        float drag = onGround ? slipperiness * 0.91f : 0.91f;
        steer(acceleration(drag, wasSprinting));
        move(drag);
    }

    private void jump() {
        jumpTimer = jumpKey && jumpTimer > 0 ? jumpTimer - 1 : 0;
        if (jumpKey && onGround && jumpTimer == 0) {
            jumpTimer = 10;
            vy = (double) 0.42f + jumpBoost * 0.1f;
            if (sprinting) {
                float radians = yaw * 0.017453292f;
                vx -= GameSine.sine(radians) * 0.2f;
                vz += GameSine.cosine(radians) * 0.2f;
            }
        }
    }

    private float acceleration(float drag, boolean wasSprinting) {
        if (onGround) {
            double pace = 0.1f * (sprinting ? 1 + (double) 0.3f : 1) * (1 + (double) 0.2f * speed)
                    * (1 - (double) 0.15f * slowness);
            return (float) (pace < 0 ? 0 : pace) * (0.16277136f / (drag * drag * drag));
        }
        if (flying) {
            return sprinting ? 0.1f : 0.05f;
        }
        return wasSprinting ? (float) (0.02f + 0.02f * 0.3) : 0.02f;
    }

    private void steer(float acceleration) {
        float key = sneakKey ? 0.3f : 1;
        float ahead = forward * key * 0.98f;
        float aside = strafe * key * 0.98f;
        float square = aside * aside + ahead * ahead;
        if (square >= 1e-4f) {
            float scale = square > 1 ? acceleration / (float) Math.sqrt(square) : acceleration;
            float radians = GameSine.radians(yaw);
            float sine = GameSine.sine(radians);
            float cosine = GameSine.cosine(radians);
            vx += aside * scale * cosine - ahead * scale * sine;
            vz += ahead * scale * cosine + aside * scale * sine;
        }
    }

    private void move(float drag) {
        onGround = vy < -y;
        y = onGround ? 0 : y + vy;
        west += vx;
        east += vx;
        north += vz;
        south += vz;
        vy = flying ? vy * 0.6 : ((onGround ? 0 : vy) - 0.08) * 0.98f;
        vx *= drag;
        vz *= drag;
    }
}
