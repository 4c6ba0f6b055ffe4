/** The floor for Java: vanilla's arithmetic with constants, and no look-up, check or allocation. */
final class InlineHits {
    private InlineHits() {
    }

    /** The processor works on several of these hits at once. */
    static double run(Fight.Hit[] hits) {
        double sum = 0;
        for (Fight.Hit hit : hits) {
            sum += sumOfAxes(hit, hit.attackerX);
        }
        return sum;
    }

    /** Each hit waits for the one before, as it does across the fence that ends a JNI call. */
    static double runInTurn(Fight.Hit[] hits) {
        double sum = 0;
        double last = 0;
        for (Fight.Hit hit : hits) {
            last = sumOfAxes(hit, hit.attackerX + last * 0);
            sum += last;
        }
        return sum;
    }

    private static double sumOfAxes(Fight.Hit hit, double attackerX) {
        double dx = attackerX - hit.victimX;
        double dz = hit.attackerZ - hit.victimZ;
        double distance = (float) Math.sqrt(dx * dx + dz * dz);
        double x = hit.vx / 2 - dx / distance * 0.4f;
        double y = Math.min(hit.vy / 2 + 0.4f, 0.4f);
        double z = hit.vz / 2 - dz / distance * 0.4f;
        int level = hit.level + (hit.sprinting ? 1 : 0);
        if (level > 0) {
            float radians = GameSine.radians(hit.yaw);
            x += -GameSine.sine(radians) * level * 0.5f;
            y += 0.1;
            z += GameSine.cosine(radians) * level * 0.5f;
        }
        return x + y + z;
    }
}
