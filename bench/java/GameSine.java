/** The game's sine table, for the baselines. */
final class GameSine {
    private static final int STEPS = 65536;
    private static final float STEPS_PER_RADIAN = 10430.378f;
    private static final float[] TABLE = new float[STEPS];

    static {
        for (int step = 0; step < STEPS; step++) {
            TABLE[step] = (float) Math.sin(step * Math.PI * 2 / STEPS);
        }
    }

    private GameSine() {
    }

    static float radians(float degrees) {
        return degrees * (float) Math.PI / 180f;
    }

    static float sine(float radians) {
        return TABLE[(int) (radians * STEPS_PER_RADIAN) & STEPS - 1];
    }

    static float cosine(float radians) {
        return TABLE[(int) (radians * STEPS_PER_RADIAN + STEPS / 4) & STEPS - 1];
    }
}
