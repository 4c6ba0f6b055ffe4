import java.util.Random;

/** Seeded hits on a small practice server: two whole-world arenas, and a world with ten regions. */
final class Fight {
    /** Too many for the processor to learn by heart, as a real fight is. */
    static final int HITS = 32768;
    static final int REGIONS = 10;
    static final int SPACING = 100;
    static final int WIDTH = 60;
    static final int HEIGHT = 128;
    static final String REGION_WORLD = "duels";
    static final String[] WORLDS = {REGION_WORLD, "sumo", "ffa"};

    static final class Hit {
        String world;
        double victimX;
        double victimY;
        double victimZ;
        double attackerX;
        double attackerZ;
        float yaw;
        int level;
        boolean sprinting;
        double vx;
        double vy;
        double vz;
    }

    private Fight() {
    }

    static Hit[] hits() {
        Random random = new Random(1);
        Hit[] hits = new Hit[HITS];
        for (int i = 0; i < HITS; i++) {
            Hit hit = new Hit();
            hit.world = WORLDS[random.nextInt(WORLDS.length)];
            hit.victimX = random.nextInt(REGIONS) * SPACING + between(random, 0, WIDTH);
            hit.victimY = 64;
            hit.victimZ = between(random, 0, WIDTH);
            double reach = between(random, 0.5, 3.5);
            double bearing = between(random, 0, 2 * Math.PI);
            hit.attackerX = hit.victimX + reach * Math.cos(bearing);
            hit.attackerZ = hit.victimZ + reach * Math.sin(bearing);
            hit.yaw = (float) between(random, -360, 360);
            hit.level = random.nextInt(5) == 0 ? 1 : 0;
            hit.sprinting = random.nextBoolean();
            hit.vx = between(random, -0.3, 0.3);
            hit.vy = between(random, -0.5, 0.4);
            hit.vz = between(random, -0.3, 0.3);
            hits[i] = hit;
        }
        return hits;
    }

    static String knockbackYml() {
        StringBuilder file = new StringBuilder("arenas:\n");
        for (String world : WORLDS) {
            file.append("  ").append(world).append(": {profile: vanilla, world: ").append(world).append("}\n");
        }
        for (int i = 0; i < REGIONS; i++) {
            file.append("  duel").append(i).append(": {profile: vanilla, world: " + REGION_WORLD + ", region: {from: [")
                    .append(i * SPACING).append(", 0, 0], to: [").append(i * SPACING + WIDTH)
                    .append(", " + HEIGHT + ", " + WIDTH + "]}}\n");
        }
        return file.toString();
    }

    private static double between(Random random, double low, double high) {
        return low + (high - low) * random.nextDouble();
    }
}
