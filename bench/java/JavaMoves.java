import java.util.Random;

/** The scene of the native movement cases: players who have just been hit, hold some keys and click back. */
final class JavaMoves {
    private static final int BODIES = 1024;
    private static final int TICKS = 64;
    static final int STEPS = BODIES * TICKS;

    private final Mover[] movers = new Mover[BODIES];
    private final double[][] pushes = new double[BODIES][];
    private final boolean[] sprinting = new boolean[BODIES];
    private final long[] attackTicks = new long[BODIES];

    JavaMoves() {
        Random random = new Random(1);
        for (int i = 0; i < BODIES; i++) {
            Mover mover = new Mover();
            mover.forward = random.nextInt(4) > 0 ? 1 : random.nextInt(2) - 1;
            mover.strafe = random.nextInt(3) - 1;
            mover.yaw = random.nextFloat() * 720 - 360;
            mover.sprintKey = random.nextInt(4) > 0;
            mover.jumpKey = random.nextInt(4) == 0;
            movers[i] = mover;
            pushes[i] = new double[] {random.nextDouble() * 1.8 - 0.9, random.nextDouble() * 0.2 + 0.3,
                random.nextDouble() * 1.8 - 0.9};
            sprinting[i] = random.nextBoolean();
            attackTicks[i] = random.nextLong();
        }
    }

    /** A plain vanilla hit on an idle victim, which the game slides 1.984093576 blocks. */
    static double knownSlide() {
        Mover mover = new Mover();
        mover.vy = 2886 / 8000.0;
        mover.vz = 3200 / 8000.0;
        for (int tick = 0; tick < TICKS; tick++) {
            mover.step(false);
        }
        return mover.north;
    }

    double run() {
        double sum = 0;
        for (int i = 0; i < BODIES; i++) {
            Mover mover = restart(i);
            double farthest = 0;
            for (int tick = 0; tick < TICKS; tick++) {
                mover.step((attackTicks[i] >>> tick & 1) != 0);
                double z = (mover.north + mover.south) / 2;
                farthest = z > farthest ? z : farthest;
            }
            sum += farthest;
        }
        return sum;
    }

    private Mover restart(int index) {
        Mover mover = movers[index];
        mover.west = -0.3f;
        mover.north = -0.3f;
        mover.east = 0.3f;
        mover.south = 0.3f;
        mover.y = 0;
        mover.onGround = true;
        mover.jumpTimer = 0;
        mover.sprinting = sprinting[index];
        mover.vx = pushes[index][0];
        mover.vy = pushes[index][1];
        mover.vz = pushes[index][2];
        return mover;
    }
}
