package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nativekb.api.KnockbackEvent;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

/** /kb doctor, the console's warnings, and the causes of /kb why that need no newer server. */
class DoctorTest extends HostedTest {
    private static final Vector PUSH = new Vector(1, 0, 0);
    private static final String PUSHED = "8000,0,0";

    private boolean interferes = true;

    @BeforeEach
    void enable() {
        host.enable(CUSTOM);
        host.run(1);
        host.console.read();
    }

    private void addVelocityListener(String plugin, EventPriority priority, boolean changes) {
        host.events.on(plugin, PlayerVelocityEvent.class, priority, event -> {
            if (changes && interferes) {
                event.setVelocity(PUSH);
            }
        });
    }

    private static List<String> velocityListeners() {
        return Stream.of(PlayerVelocityEvent.getHandlerList().getRegisteredListeners())
                .map(listener -> listener.getPlugin().getName() + " " + listener.getPriority()).toList();
    }

    private void assertWarnsOnce(Runnable hit, String... parts) {
        IntStream.range(0, 5).forEach(any -> hit.run());
        List<String> warnings = warnings();
        assertEquals(1, warnings.size(), warnings::toString);
        Stream.of(parts).forEach(part -> assertContains(warnings, part));
        assertContains(host.kb("doctor"), warnings.get(0).replace("WARNING", "Problem:"));
    }

    @Test
    void theReportCountsEachHitOnceUnderItsCause() {
        assertHitGives(CUSTOM_PLAIN);
        assertShotGives(new Shot(EntityType.ARROW, attacker), CUSTOM_PLAIN);
        host.kb("assign Vic server");
        host.hit(attacker, victim);
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));
        assertHitGives();
        assertTaskGives(() -> host.game.damage(victim, null, DamageCause.FALL, 1));
        assertEquals(List.of("Hook: the velocity event.", "Hits since NativeKB started: 4", "  2 used the profile",
                "  1 had the damage cancelled", "  1 used the server's own knockback, as the profile says",
                        "No problems found."),
                host.kb("doctor").lines().toList());
    }

    @Test
    void oneChangedHitIsNoProblem() {
        addVelocityListener("Pads", EventPriority.NORMAL, true);
        assertHitGives(PUSHED);
        interferes = false;
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(List.of(), warnings());
    }

    @Test
    void aPluginThatStopsEveryPlayerWhoDiesIsNoProblem() {
        host.events.on("Practice", PlayerDeathEvent.class, EventPriority.LOW,
                event -> victim.setVelocity(new Vector(0, 0, 0)));
        victim.diesOfNextHit = true;
        for (int kill = 0; kill < 5; kill++) {
            victim.velocity = Mob.AT_REST;
            assertHitGives();
        }
        assertWhySays("The victim died before the knockback was sent.");
        assertContains(host.kb("doctor"), "5 killed the victim");
        assertEquals(List.of(), warnings());
    }

    @Test
    void oldCombatMechanicsIsNamedWithItsModules() {
        addVelocityListener("OldCombatMechanics", EventPriority.LOWEST, true);
        assertWarnsOnce(() -> assertHitGives(PUSHED), "OldCombatMechanics keeps changing", "old-player-knockback");
    }

    @Test
    void aPluginsOwnDamageAndPushIsAProblemOnlyBesideOldCombatMechanics() {
        Runnable hit = () -> assertTaskGives(() -> {
            victim.damage(1, attacker);
            victim.setVelocity(PUSH);
        }, PUSHED);
        IntStream.range(0, 5).forEach(any -> hit.run());
        assertEquals(List.of(), warnings());
        addVelocityListener("OldCombatMechanics", EventPriority.LOWEST, false);
        assertWarnsOnce(hit, "OldCombatMechanics does that for rods", "old-fishing-knockback");
    }

    @Test
    void aPluginThatKeepsPushingInASnowballsEventIsNamed() {
        host.events.on("Anticheat", ProjectileHitEvent.class, EventPriority.LOW, event -> { });
        host.events.on("Guns", ProjectileHitEvent.class, EventPriority.LOW, event -> victim.setVelocity(PUSH));
        assertWarnsOnce(() -> {
            victim.velocity = Mob.AT_REST;
            assertShotGives(new Shot(EntityType.SNOWBALL, attacker), PUSHED);
        }, "Guns keeps changing");
        assertWhySays("Guns pushed the victim after the hit");
    }

    @Test
    void aVelocityOfNanIsWarnedOfOnce() {
        assertWarnsOnce(() -> {
            victim.velocity = new Vector(Double.NaN, 0, 0);
            host.hit(attacker, victim);
        }, "a velocity of NaN");
        assertWhySays("was not a valid number");
    }

    @Test
    void eachOfTwoPluginsGetsItsOwnWarning() {
        addVelocityListener("First", EventPriority.LOW, true);
        assertWarnsOnce(() -> assertHitGives(PUSHED), "First keeps changing");
        interferes = false;
        host.events.on("Second", PlayerVelocityEvent.class, EventPriority.HIGH, event -> event.setVelocity(PUSH));
        assertWarnsOnce(() -> assertHitGives(PUSHED), "Second keeps changing");
    }

    @Test
    void probesComeWithTheFirstInterferenceAndLeaveWhenItHasStopped() {
        addVelocityListener("Early", EventPriority.LOWEST, false);
        addVelocityListener("Before", EventPriority.NORMAL, false);
        addVelocityListener("Culprit", EventPriority.NORMAL, true);
        addVelocityListener("After", EventPriority.MONITOR, false);
        List<String> normal = List.of("NativeKB LOWEST", "Early LOWEST", "Before NORMAL", "Culprit NORMAL",
                "After MONITOR", "NativeKB MONITOR");
        interferes = false;
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(normal, velocityListeners());

        interferes = true;
        assertHitGives(PUSHED);
        assertWhySays("Another plugin changed the velocity. If it happens again, this command will name the plugin.");
        assertEquals(normal.size() + 4, velocityListeners().size());
        assertEquals(normal.subList(1, 5), velocityListeners().stream().filter(name -> !name.contains("KB")).toList());
        assertHitGives(PUSHED);
        assertContains(warnings(), "Culprit keeps changing");
        assertWhySays("Culprit changed the velocity.");

        interferes = false;
        IntStream.range(0, 1000).forEach(any -> host.game.sendVelocity(attacker, PUSH));
        assertEquals(normal, velocityListeners());
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void whyNamesTheOneOfSeveralPluginsThatCancelledTheDamage() {
        host.events.on("Guard", EntityDamageEvent.class, EventPriority.LOW, event -> event.setCancelled(true));
        host.events.on("Stats", EntityDamageEvent.class, EventPriority.HIGH, event -> { });
        assertHitGives();
        assertHitGives();
        assertEquals(List.of(), warnings());
        assertWhySays("Guard cancelled the damage.");
    }

    @Test
    void whyTellsAChangeThroughTheApiFromAVeto() {
        host.events.on("Kits", KnockbackEvent.class, EventPriority.NORMAL, event -> event.setVelocity(PUSH));
        assertHitGives(PUSHED);
        assertWhySays("Kits changed the profile's knockback through the API.");
        host.events.on("Kits", KnockbackEvent.class, EventPriority.HIGH, event -> event.setCancelled(true));
        assertHitGives(VANILLA_PLAIN);
        assertWhySays("Kits cancelled the profile through the API");
    }

    @Test
    void whyShowsTheNewestPushButNoFall() {
        assertHitGives(CUSTOM_PLAIN);
        assertTaskGives(() -> host.game.damage(victim, null, DamageCause.FALL, 1), "0,-627,0");
        assertWhySays("(packet 0, 2000, 10000)");
        assertTaskGives(() -> host.game.damage(victim, attacker, DamageCause.THORNS, 1), VANILLA_PLAIN);
        assertWhySays("This was thorns");
    }

    @Test
    void whyKnowsADamageEventThatWasMadeUpOrCameCancelled() {
        EntityDamageEvent event = new EntityDamageByEntityEvent(victim, DamageCause.ENTITY_ATTACK, attacker);
        assertTaskGives(() -> host.events.fire(event));
        assertWhySays("It may be a fake event from a plugin.");
        event.setCancelled(true);
        assertTaskGives(() -> host.events.fire(event));
        assertWhySays("The server cancelled the damage.");
    }
}
