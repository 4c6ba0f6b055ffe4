package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.nativekb.host.Bot;
import org.nativekb.host.Land;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

/** Seeded hits from the edges of every input, under profiles from the edges of every range. */
class ExtremeHitsTest extends HostedTest {
    private static final int HITS = 5000;
    private static final String PROFILES = """
            profiles:
              most: {horizontal: 3.9, vertical: 3.9, horizontal-extra: 3.9, vertical-extra: 3.9, vertical-limit: 3.9,
                friction: 0.1, punch-horizontal: 3.9, horizontal-spread: 3.9, vertical-spread: 3.9, resistance: ignore}
              least: {horizontal: 0, vertical: 0, horizontal-extra: 0, vertical-extra: -3.9, vertical-limit: 0,
                friction: 0, horizontal-min: 3.9, height-limit: 0, projectile-direction: flight}
              far: {extends: mmc, total-horizontal: 3.9, total-vertical: 9.75, range-factor: 1, max-reduction: 3.9,
                start-range: 0, friction: 0.1, projectiles: profile, mob-attackers: profile, resistance: scale-all}
              bound: {extends: modern, horizontal-max: 0, vertical-min: -3.9, enchantment-vertical: -3.9,
                projectile-direction: impact}
              ahead: {extends: most, ping-compensation: on, ping-limit: 400, air-vertical: 3.9}
            """;
    private static final List<String> NAMES =
            List.of("vanilla", "mmc", "modern", "most", "least", "far", "bound", "ahead");

    /** What a server can hold, out to the world's edge. */
    private static final double[] POSSIBLE = {0, -0.0, Double.MIN_VALUE, 1e-9, 0.005, 2, -3, 3.9, -100, 29_999_984,
        -29_999_999.99, 3e7};
    private static final double[] ANY = DoubleStream.concat(DoubleStream.of(POSSIBLE), DoubleStream.of(Double.NaN,
            Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.MAX_VALUE, -1e308, 1e200, 3e38, 0x1p31))
            .toArray();

    private final Random random = new Random(1);
    private final List<Vector> sent = new ArrayList<>();

    private static boolean fitsAPacket(Vector velocity) {
        return DoubleStream.of(velocity.getX(), velocity.getY(), velocity.getZ()).allMatch(v -> Math.abs(v) <= 3.9);
    }

    private double draw(double[] extremes) {
        return random.nextInt(4) == 0 ? extremes[random.nextInt(extremes.length)] : random.nextDouble(-3, 3);
    }

    private <T extends Mob> T scatter(T entity, double[] extremes, double origin) {
        entity.x = origin + draw(extremes);
        entity.y = draw(extremes);
        entity.z = draw(extremes) - origin;
        entity.yaw = (float) (60 * draw(extremes));
        entity.velocity = new Vector(draw(extremes), draw(extremes), draw(extremes));
        entity.knockbackLevel = new int[] {0, 0, 2, 255, 32767}[random.nextInt(5)];
        entity.onGround = random.nextBoolean();
        entity.setNoDamageTicks(0);
        return entity;
    }

    private double prepare(double[] extremes) {
        double origin = random.nextBoolean() ? 0 : 29_999_990;
        service().assign(victim, NAMES.get(random.nextInt(NAMES.size())));
        scatter(attacker, extremes, origin).sprinting = random.nextBoolean();
        scatter(victim, extremes, origin);
        if (random.nextInt(10) == 0) {
            victim.x = attacker.x;
            victim.z = attacker.z;
        }
        Location here = victim.getLocation();
        host.events.fire(new PlayerMoveEvent(victim, new Location(here.getWorld(), here.getX() + draw(extremes),
                here.getY() + draw(extremes), here.getZ(), 0, 0)));
        return origin;
    }

    /** Takes the victim's place, and counts the velocities that the plugin gives it, each of which must fit. */
    private final class Watched extends Bot {
        int pushes;

        Watched() {
            super(host);
            land = new Land("world");
            handle.ping = 200;
        }

        @Override
        public void setVelocity(Vector pushed) {
            assertTrue(fitsAPacket(pushed), () -> pushed.getX() + " " + pushed.getY() + " " + pushed.getZ());
            pushes++;
            super.setVelocity(pushed);
        }
    }

    @Test
    void everyMeleeThatAServerCanHoldGivesOneVelocityThatFitsAPacket() {
        host.enable(PROFILES);
        victim = host.join(new Watched());
        int predicted = 0;
        host.events.on(PlayerVelocityEvent.class, EventPriority.MONITOR, event -> {
            assertTrue(fitsAPacket(event.getVelocity()) && fitsAPacket(victim.velocity));
            sent.add(victim.velocity);
        });
        for (int hit = 1; hit <= HITS; hit++) {
            prepare(POSSIBLE);
            attacker.click(victim);
            host.run(1);
            assertEquals(List.of(hit, hit), List.of(sent.size(), victim.packets.size()));
            predicted += host.kb("why " + victim.name).contains("compensated by looking") ? 1 : 0;
        }
        assertTrue(predicted > HITS / 100, predicted + " were predicted");
    }

    /** A hit whose inputs are no numbers is left to the server, so it arrives as it would without the plugin. */
    @Test
    void thePluginGivesOnlyVelocitiesThatFitWhateverTheInputs() {
        host.enable(PROFILES);
        Watched watched = new Watched();
        victim = host.join(watched);
        int[] taken = new int[4];
        for (int hit = 0; hit < HITS; hit++) {
            double origin = prepare(ANY);
            victim.resistance = random.nextInt(3) == 0 ? draw(ANY) : 0;
            attacker.knockbackLevel = random.nextInt(20) == 0 ? random.nextInt() : attacker.knockbackLevel;
            int before = watched.pushes;
            strike(hit % taken.length, origin);
            host.run(2);
            taken[hit % taken.length] += watched.pushes > before ? 1 : 0;
            assertContains(host.kb("why " + victim.name), victim.name);
        }
        for (int count : taken) {
            assertTrue(count > HITS / 100 && count < HITS / taken.length, "the plugin took " + count);
        }
    }

    private void strike(int kind, double origin) {
        if (kind == 0) {
            attacker.click(victim);
        } else if (kind == 1) {
            victim.damage(1, attacker);
        } else if (kind == 2) {
            Mob mob = scatter(new Mob(), ANY, origin);
            mob.type = random.nextBoolean() ? EntityType.ZOMBIE : EntityType.IRON_GOLEM;
            host.game.damage(victim, mob, DamageCause.ENTITY_ATTACK, 1);
        } else {
            Shot shot = scatter(new Shot(random.nextBoolean() ? EntityType.ARROW : EntityType.SNOWBALL, attacker), ANY,
                    origin);
            shot.punch = shot.knockbackLevel;
            host.game.land(shot, victim);
        }
    }
}
