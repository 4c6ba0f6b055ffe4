import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A hit as Java plugins write it: cached settings, a map of worlds, a list of regions, vectors and Math.sin. */
final class UsualPluginHits {
    private static final class Settings {
        double horizontal = 0.4;
        double vertical = 0.4;
        double extraHorizontal = 0.5;
        double extraVertical = 0.1;
        double verticalLimit = 0.4;
        double friction = 2;
    }

    private static final class Vector {
        double x;
        double y;
        double z;

        Vector(double x, double y, double z) {
            this.x = x;
            this.y = y;
            this.z = z;
        }

        Vector add(Vector other) {
            x += other.x;
            y += other.y;
            z += other.z;
            return this;
        }

        Vector multiply(double factor) {
            x *= factor;
            y *= factor;
            z *= factor;
            return this;
        }

        Vector normalize() {
            return multiply(1 / Math.sqrt(x * x + y * y + z * z));
        }
    }

    private static final class Region {
        Vector low;
        Vector high;
        double volume;
        final Settings settings = new Settings();

        boolean contains(double x, double y, double z) {
            return x >= low.x && x < high.x && y >= low.y && y < high.y && z >= low.z && z < high.z;
        }
    }

    private static final class World {
        final Settings settings = new Settings();
        final List<Region> regions = new ArrayList<>();
    }

    private final Map<String, World> worlds = new HashMap<>();
    private Vector inEvent;

    UsualPluginHits() {
        for (String name : Fight.WORLDS) {
            worlds.put(name, new World());
        }
        for (int i = 0; i < Fight.REGIONS; i++) {
            Region region = new Region();
            region.low = new Vector(i * Fight.SPACING, 0, 0);
            region.high = new Vector(i * Fight.SPACING + Fight.WIDTH + 1, Fight.HEIGHT + 1, Fight.WIDTH + 1);
            region.volume = (Fight.WIDTH + 1) * (Fight.HEIGHT + 1) * (Fight.WIDTH + 1);
            worlds.get(Fight.REGION_WORLD).regions.add(region);
        }
    }

    /** A plugin hands its vector to the server's event, so that one is really allocated. */
    double run(Fight.Hit[] hits) {
        double sum = 0;
        for (Fight.Hit hit : hits) {
            inEvent = knockback(hit, settingsFor(hit));
            sum += inEvent.x + inEvent.y + inEvent.z;
        }
        return sum;
    }

    /** No vector escapes, so the JIT is free to allocate none. */
    double runWithoutGarbage(Fight.Hit[] hits) {
        double sum = 0;
        for (Fight.Hit hit : hits) {
            Vector velocity = knockback(hit, settingsFor(hit));
            sum += velocity.x + velocity.y + velocity.z;
        }
        return sum;
    }

    private Settings settingsFor(Fight.Hit hit) {
        World world = worlds.get(hit.world);
        Region smallest = null;
        for (Region region : world.regions) {
            if (region.contains(hit.victimX, hit.victimY, hit.victimZ)
                    && (smallest == null || region.volume < smallest.volume)) {
                smallest = region;
            }
        }
        return smallest == null ? world.settings : smallest.settings;
    }

    private static Vector knockback(Fight.Hit hit, Settings settings) {
        Vector away = new Vector(hit.victimX - hit.attackerX, 0, hit.victimZ - hit.attackerZ).normalize();
        Vector velocity = new Vector(hit.vx, hit.vy, hit.vz).multiply(1 / settings.friction)
                .add(away.multiply(settings.horizontal));
        velocity.y = Math.min(velocity.y + settings.vertical, settings.verticalLimit);
        int level = hit.level + (hit.sprinting ? 1 : 0);
        if (level > 0) {
            double yaw = Math.toRadians(hit.yaw);
            double push = level * settings.extraHorizontal;
            velocity.add(new Vector(-Math.sin(yaw) * push, settings.extraVertical, Math.cos(yaw) * push));
        }
        return velocity;
    }
}
