package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

/** Faults that admins have met in other knockback tools. OtherPluginsTest and EditingTest have the rest. */
class CommonBugsTest extends HostedTest {
    private void enableKeys(String keys) {
        host.enable("default-profile: p\nprofiles: {p: {" + keys + "}}");
        host.run(1);
    }

    private List<Integer> gapsWhenSwingingEveryTick(int ticks) {
        victim.packetTicks.clear();
        for (int tick = 0; tick < ticks; tick++) {
            attacker.click(victim);
            host.run(1);
        }
        List<Integer> landed = victim.packetTicks;
        return IntStream.range(1, landed.size()).mapToObj(i -> landed.get(i) - landed.get(i - 1)).toList();
    }

    @Test
    void installingChangesNoHit() {
        List<Runnable> scenes = List.of(() -> { }, () -> attacker.sendSprint(true), () -> attacker.knockbackLevel = 2,
                () -> victim.velocity = new Vector(0.2, -0.5, 0));
        List<String> bare = scenes.stream().map(this::hitAfter).toList();
        host.enable();
        assertEquals(bare, scenes.stream().map(this::hitAfter).toList());
    }

    private String hitAfter(Runnable scene) {
        attacker.knockbackLevel = 0;
        victim.velocity = Mob.AT_REST;
        scene.run();
        return host.hit(attacker, victim).toString();
    }

    @Test
    void aHitDelayHoldsInsideTheProfileAndIsPutBackOutside() {
        host.enable("profiles: {combo: {hit-delay: 4}}\narenas: {a: {world: combo, profile: combo}}");
        victim.maximumNoDamageTicks = 20;
        victim.world = "combo";
        assertEquals(Collections.nCopies(9, 2), gapsWhenSwingingEveryTick(20));
        victim.world = "world";
        host.run(5);
        assertEquals(List.of(10, 10), gapsWhenSwingingEveryTick(25));
    }

    @Test
    void anotherPluginsHitDelayIsLeftAloneOrPutBack() {
        victim.maximumNoDamageTicks = 16;
        enableKeys("");
        assertEquals(List.of(8, 8), gapsWhenSwingingEveryTick(20));
        host.kb("set p hit-delay 2");
        host.run(20);
        assertEquals(List.of(1, 1, 1), gapsWhenSwingingEveryTick(4));
        host.run(20);
        victim.maximumNoDamageTicks = 14;
        assertEquals(List.of(1, 1, 1), gapsWhenSwingingEveryTick(4));
        host.disable();
        assertEquals(14, victim.maximumNoDamageTicks);
    }

    @Test
    void rejectedSwingsSendNothing() {
        host.enable(CUSTOM);
        assertEquals(List.of(10, 10, 10), gapsWhenSwingingEveryTick(40));
        assertEquals(Collections.nCopies(4, CUSTOM_PLAIN), victim.packets);
    }

    @ParameterizedTest
    @CsvSource({"w-tap, false", "every-hit, true"})
    void theSprintRuleDecidesWhetherOneSprintLasts(String rule, boolean lasts) {
        enableKeys("sprint-rule: " + rule);
        host.game.push = 0.1;
        attacker.sendSprint(true);
        assertHitGives(VANILLA_SPRINT);
        assertHitGives(lasts ? VANILLA_SPRINT : VANILLA_PLAIN);
        assertHitGives(lasts ? VANILLA_SPRINT : VANILLA_PLAIN);
        attacker.sendSprint(false);
        assertHitGives(VANILLA_PLAIN);
        attacker.sendSprint(true);
        assertHitGives(VANILLA_SPRINT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"friction: 2 | 2000,1200,4200", "friction-horizontal: 4 | 1000,1200,3700",
        "friction-vertical: 4 | 2000,2200,4200", "horizontal-max: 0, vertical-min: 0.25 | 0,2000,0"})
    void frictionActsOnItsOwnAxes(String keys, String packet) {
        enableKeys(keys);
        host.game.push = 0.1;
        victim.velocity = new Vector(0.5, -0.5, 0.25);
        assertHitGives(packet);
    }

    @Test
    void aComboStopsLiftingAboveTheHeightLimitUntilTheVictimComesDown() {
        enableKeys("friction: 0, hit-delay: 2, vertical: 0.5, vertical-limit: 0.25, height-limit: 1.5");
        for (int hit = 0; hit < 20; hit++) {
            attacker.click(victim);
            host.run(1);
            victim.y += Integer.parseInt(victim.packets.get(hit).split(",")[1]) / 8000.0;
        }
        assertEquals(64 + 1.75, victim.y);
        assertEquals("0,0,3200", victim.packets.get(19));
        victim.y = 64;
        assertHitGives("0,2000,3200");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', value = {"game | 1 |", "ignore | 1 | 0,2886,3200", "scale | 1 | 0,2886,0",
        "scale | 0.5 | 0,2886,1600"})
    void resistanceCountsAsTheProfileSays(String rule, double resistance, String packet) {
        enableKeys("resistance: " + rule);
        host.game.push = 0.1;
        victim.resistance = resistance;
        assertHitGives(packet == null ? new String[0] : new String[] {packet});
        assertEquals(resistance, victim.resistance);
        assertWhySays(packet == null ? "resistance stopped the hit" : "Sent: 0.0000");
    }

    /** Each result is missed with a chance of one in 2^64. */
    @Test
    void halfResistanceSkipsTheFirstStageByChance() {
        enableKeys("horizontal: 1.25");
        victim.resistance = 0.5;
        assertEquals(Set.of("0,-627,0", "0,2886,10000"),
                IntStream.range(0, 64).mapToObj(any -> host.hit(attacker, victim).get(0)).collect(Collectors.toSet()));
    }

    @Test
    void underTheServerProfileAnotherPluginsVectorArrives() {
        host.enable();
        host.events.on(PlayerVelocityEvent.class, EventPriority.NORMAL, any -> any.setVelocity(new Vector(1, 0, 0)));
        assertHitGives("8000,0,0");
    }

    @ParameterizedTest
    @EnumSource(names = {"ARROW", "SNOWBALL", "EGG", "ENDER_PEARL", "FISHING_HOOK"})
    void aProjectileGetsTheProfileExceptInASafeZone(EntityType type) {
        host.enable(CUSTOM + "    resistance: ignore\n");
        host.game.land(new Shot(type, attacker), victim);
        host.run(20);
        assertEquals(List.of(CUSTOM_PLAIN), victim.packets);
        victim.velocity = Mob.AT_REST;
        victim.resistance = 1;
        host.events.on(EntityDamageEvent.class, EventPriority.HIGH, any -> any.setCancelled(true));
        host.game.land(new Shot(type, attacker), victim);
        assertHitGives();
        assertEquals(0, victim.velocity.getZ());
    }

    @ParameterizedTest
    @CsvSource({"FIREBALL, PROJECTILE, -3", "FIREBALL, ENTITY_EXPLOSION, 5", "PRIMED_TNT, ENTITY_EXPLOSION, -3",
        "PRIMED_TNT, ENTITY_EXPLOSION, 5", "CREEPER, ENTITY_EXPLOSION, 5"})
    void aBlastKeepsTheServersPush(EntityType type, DamageCause cause, double z) {
        host.enable(CUSTOM);
        Mob source = new Mob();
        source.z = z;
        source.type = type;
        host.game.damage(victim, type == EntityType.FIREBALL ? new Shot(type, source) : source, cause, 5);
        host.run(1);
        assertEquals(List.of(z < 0 ? "0,2886,3200" : "0,2886,-3200"), victim.packets);
        host.run(20);
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void mobsGiveAndTakeTheProfileUnderVanillaButNotUnderMmc() {
        host.enable(CUSTOM);
        Mob zombie = new Mob();
        zombie.z = 1;
        zombie.resistance = 0.03;
        host.entities.add(zombie);
        for (String profile : List.of("custom", "mmc")) {
            host.kb("default " + profile);
            zombie.velocity = Mob.AT_REST;
            victim.velocity = Mob.AT_REST;
            attacker.click(zombie);
            host.game.damage(victim, zombie, DamageCause.ENTITY_ATTACK, 3);
            host.run(20);
            assertEquals("mmc".equals(profile) ? 0.4f : 1.25, zombie.velocity.getZ());
        }
        assertEquals(List.of(CUSTOM_PLAIN, VANILLA_PLAIN), victim.packets);
    }

    @ParameterizedTest
    @CsvSource({"vanilla", "mmc", "modern"})
    void nothingThatIsNotFiniteLeaves(String algorithm) {
        enableKeys("friction: 0, horizontal-min: 0.1, algorithm: " + algorithm);
        host.events.on(PlayerVelocityEvent.class, EventPriority.MONITOR, event -> {
            Vector sent = event.getVelocity();
            assertTrue(Math.abs(sent.getX()) <= 3.9 && Math.abs(sent.getY()) <= 3.9 && Math.abs(sent.getZ()) <= 3.9);
        });
        for (double[] place : new double[][] {{0, 0}, {2, 0}, {-2, 0}, {0, -2}}) {
            victim.x = place[0];
            victim.z = place[1];
            attacker.knockbackLevel = (int) Math.abs(place[1]) * 16383;
            assertNotEquals("0,0,0", host.hit(attacker, victim).get(0));
        }
        assertContains(host.kb("doctor"), "\n  4 used the profile\n");
    }

    @Test
    void aPreviousVelocityOfNaNIsNeverOursToSend() {
        host.enable(CUSTOM);
        victim.velocity = new Vector(Double.NaN, 0, 0);
        assertHitGives("0,3200,3200");
        assertWhySays("was not a valid number");
    }
}
