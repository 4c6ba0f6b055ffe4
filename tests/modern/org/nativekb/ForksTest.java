package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nativekb.family.Family.NACHO;
import static org.nativekb.family.Family.SPORT_PAPER;
import static org.nativekb.family.Family.WIND;

import ga.windpvp.windspigot.config.WindSpigotConfig;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.server.v1_8_R3.Packet;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nativekb.family.Family;
import org.nativekb.family.On;
import org.nativekb.host.Bot;
import org.nativekb.host.Mob;

/** Forks of 1.8 with their own knockback, sprint flag and settings. */
@On({WIND, NACHO})
class ForksTest extends FamilyHosted {
    private final String settingsFile = Family.current() == WIND ? "windspigot.yml" : "nacho.yml";

    @AfterEach
    void restoreSettings() {
        WindSpigotConfig.instantPlayInUseEntity = false;
        WindSpigotConfig.fullAsyncTracking = false;
        WindSpigotConfig.disableTracking = false;
        WindSpigotConfig.firePlayerMoveEvent = true;
    }

    private void assertWarnsOnceOf(String setting) {
        List<String> warnings = warnings();
        assertEquals(1, warnings.size(), warnings::toString);
        assertContains(warnings, setting);
        assertContains(warnings, settingsFile);
        assertFalse(host.kb("reload").contains(setting));
        assertContains(host.kb("doctor"), warnings.get(0).replace("WARNING", "Problem:"));
    }

    @ParameterizedTest
    @CsvSource({"w-tap, false", "every-hit, true"})
    void aSprintThatTheForkNeverEndsFollowsTheProfilesRule(String rule, boolean lasts) {
        host.enable(CUSTOM + "    sprint-rule: " + rule);
        attacker.sendSprint(true);
        assertHitGives(CUSTOM_SPRINT);
        assertHitGives(lasts ? CUSTOM_SPRINT : CUSTOM_PLAIN);
        assertHitGives(lasts ? CUSTOM_SPRINT : CUSTOM_PLAIN);
        assertTrue(attacker.sprinting);
        attacker.sendSprint(false);
        attacker.sendSprint(true);
        assertHitGives(CUSTOM_SPRINT);
    }

    @Test
    void aCancelledClickSpendsNoSprintAndAClickOnAMobDoes() {
        host.enable(CUSTOM);
        Bot safe = host.join(2);
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL,
                event -> event.setCancelled(event.getEntity() == safe));
        attacker.sendSprint(true);
        assertEquals(List.of(), host.hit(attacker, safe));
        assertHitGives(CUSTOM_SPRINT);
        Mob cow = new Mob();
        cow.z = 2;
        host.entities.add(cow);
        attacker.sendSprint(true);
        attacker.click(cow);
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void underMmcASprintAndAClickInOneTickKeepTheirOrder() {
        host.enable("default-profile: mmc");
        attacker.sendSprint(true);
        assertHitGives(MMC_SPRINT);
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void theForksPacketListenersSeeEveryClickOnce() {
        List<Packet> seen = new ArrayList<>();
        host.packetListeners.add(seen::add);
        host.enable("default-profile: mmc");
        Bot rival = host.join(0);
        rival.attackDamage = 5;
        attacker.click(victim);
        assertEquals(1, seen.size(), "a click that is not early is seen as it arrives");
        host.run(9);
        List.of(attacker, attacker, rival).forEach(early -> early.click(victim));
        host.run(30);
        assertEquals(4, seen.size());
        assertEquals(List.of(0, 10), victim.packetTicks);
        assertEquals(2, victim.damageTaken);
    }

    @Test
    void aPacketListenerCanStopAHeldClick() {
        host.enable("default-profile: mmc");
        attacker.click(victim);
        host.run(9);
        host.packetListeners.add(packet -> false);
        attacker.click(victim);
        host.run(30);
        assertEquals(List.of(0), victim.packetTicks);
    }

    @Test
    void clicksOnTheNetworkThreadAreWarnedOfAndGetTheProfile() throws InterruptedException {
        WindSpigotConfig.instantPlayInUseEntity = true;
        host.enable(CUSTOM);
        assertWarnsOnceOf("instant-interaction");
        Thread network = new Thread(() -> host.game.attack(attacker, victim));
        network.start();
        network.join();
        host.run(3);
        assertEquals(List.of(CUSTOM_PLAIN), victim.packets);
    }

    @Test
    @On(WIND)
    void trackingDuringTheTickIsWarnedOfUnlessTheTrackerIsOff() {
        WindSpigotConfig.fullAsyncTracking = true;
        host.enable(CUSTOM);
        assertWarnsOnceOf("full-async");
        host.disable();
        WindSpigotConfig.disableTracking = true;
        host.enable();
        assertEquals(List.of(), warnings());
    }

    @Test
    void missingMoveEventsAreWarnedOfOnlyWhenAProfileNeedsThem() {
        WindSpigotConfig.firePlayerMoveEvent = false;
        host.enable(CUSTOM);
        assertEquals(List.of(), warnings());
        host.disable();
        host.enable(CUSTOM + "    ping-compensation: on");
        assertWarnsOnceOf("fire-player-move-event");
    }

    /** From 1.16 it would shrink the push, and its attribute class is only a part of the newer API. */
    @Test
    @On(SPORT_PAPER)
    void sportPaperHasTheResistanceOf18() {
        host.enable(CUSTOM);
        victim.resistance = 1;
        assertHitGives();
        assertWhySays("resistance stopped the hit");
        host.kb("set custom resistance scale");
        victim.resistance = 0.5;
        assertHitGives("0,2000,5000");
    }
}
