package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.Location;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.junit.jupiter.api.Test;
import org.nativekb.host.Client;

/** /kb test, the particles of predict and compare, and /kb why on. */
class TestCommandTest extends AdminHostedTest {
    /** The admin faces north, so the push is along +z. */
    private String feel(String arguments, int lag) {
        admin.yaw = 180;
        admin.packets.clear();
        admin.packetTicks.clear();
        admin.kb("test " + arguments);
        new Client(host, admin, lag).run(200, null);
        return String.join("\n", admin.chat);
    }

    @Test
    void aTestIsTheHitThatPredictDescribes() {
        for (String scene : List.of("mmc", "mmc sprint", "kohi knockback 2", "modern sprint combo 3",
                "mmc distance=5")) {
            assertIsAsPredicted(feel(scene, 4), scene);
        }
        assertEquals(0, admin.damageTaken);
    }

    @Test
    void itUsesTheProfileHereAndSendsItsExactPacket() {
        feel("", 0);
        assertEquals(List.of(CUSTOM_PLAIN), admin.packets);
        feel("sprint", 0);
        assertEquals(List.of(CUSTOM_SPRINT), admin.packets);
    }

    @Test
    void itComesFromWhereThePlayerLooks() {
        admin.yaw = 90;
        admin.kb("test");
        host.run(2);
        assertEquals(List.of("10000,2000,0"), admin.packets);
    }

    @Test
    void twoProfilesComeOneAfterTheOther() {
        String answer = feel("mmc vanilla", 0);
        assertEquals(List.of(MMC_PLAIN, VANILLA_PLAIN), admin.packets);
        assertIsAsPredicted(answer.substring(answer.indexOf("vanilla on Admin:")), "vanilla");
    }

    @Test
    void aComboKeepsTheProfilesHitDelayWhateverTheProfileIsCalled() {
        host.kb("create combo");
        host.kb("set combo hit-delay 4");
        feel("combo combo 3", 0);
        int first = admin.packetTicks.get(0);
        assertEquals(List.of(first, first + 2, first + 4), admin.packetTicks);
        assertContains(feel("combo 2", 0), "custom on Admin");
    }

    @Test
    void itReportsWhatHappenedAndNotWhatWasPredicted() {
        admin.kb("test");
        host.run(100);
        assertContains(admin.chat, "slide 0.000, height 0.000. Predicted: slide ");
        assertContains(admin.chat, "The player did not move");
        admin.kb("test");
        host.run(2);
        admin.z = 500;
        host.run(2);
        assertContains(admin.chat, "was teleported");
    }

    @Test
    void theFallDoesNoDamageAndNothingIsLeftRunning() {
        int listeners = countListeners();
        admin.kb("test");
        host.run(5);
        assertFalse(host.game.damage(admin, null, DamageCause.FALL, 3));
        assertTrue(host.game.damage(victim, null, DamageCause.FALL, 3));
        host.run(100);
        assertEquals(listeners, countListeners());
        assertEquals(0, host.getScheduler().waiting());
        assertTrue(host.game.damage(admin, null, DamageCause.FALL, 3));
    }

    @Test
    void anotherPlayerNeedsItsOwnPermission() {
        assertContains(host.kb("test mmc"), "needs a player. In the console, type /kb test");
        victim.yaw = 180;
        host.kb("test mmc player Vic");
        host.run(2);
        assertEquals(List.of(MMC_PLAIN), victim.packets);
        allowOnly("test");
        assertContains(admin.kb("test player=Vic"), "nativekb.test.others");
        assertContains(admin.kb("test player Admin"), "Testing custom");
    }

    @Test
    void whatCannotBeTestedSaysWhyAndPushesNobody() {
        assertContains(admin.kb("test mmcc"), "Did you mean 'mmc'");
        assertContains(admin.kb("test mmc server"), "uses the server's own knockback");
        assertContains(admin.kb("test mmc sprnt"), "Did you mean 'sprint'");
        assertContains(admin.kb("test combo 21"), "from 1 to 20");
        assertContains(admin.kb("test player"), "Type a player's name");
        admin.flying = true;
        admin.kb("test");
        host.run(5);
        assertContains(admin.chat, "must stand on the ground");
        assertEquals(List.of(), admin.packets);
    }

    @Test
    void predictDrawsItsArcAheadForAWhile() {
        String answer = admin.kb("predict mmc sprint");
        host.run(10);
        assertEquals(2 + figure(answer, "slide"), admin.sparks.stream().mapToDouble(Location::getZ).average().orElse(0),
                0.001);
        assertEquals(64.1 + figure(answer, "height"), admin.flames.stream().mapToDouble(Location::getY).max().orElse(0),
                0.001);
        host.run(200);
        assertEquals(0, host.getScheduler().waiting());
    }

    @Test
    void compareGivesEachHitALaneFromTheLeft() {
        assertContains(admin.kb("compare custom mmc"), "From the left: custom, mmc.");
        host.run(10);
        assertEquals(List.of(1.5, 0.5, -0.5, -1.5), admin.flames.stream().map(Location::getX).distinct().toList());
        assertFalse(host.kb("compare custom mmc").contains("flames"));
    }

    @Test
    void whyOnShowsHitsGivenAndTakenUntilItIsOff() {
        admin.kb("why on");
        host.hit(admin, victim);
        host.hit(attacker, victim);
        host.hit(victim, admin);
        assertEquals(2, admin.actionBar.size());
        assertContains(admin.actionBar.get(0), "custom on Vic: push 1.250, lift 0.250, slide");
        assertIsAsPredicted(admin.actionBar.get(1), "custom");

        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));
        host.hit(victim, admin);
        assertEquals("custom on you: OtherPlugin cancelled the damage.", admin.actionBar.get(2));
        admin.kb("why off");
        host.hit(victim, admin);
        assertEquals(3, admin.actionBar.size());
    }

    @Test
    void aWatcherWhoQuitsLeavesNoListener() {
        int listeners = countListeners();
        admin.kb("why on");
        host.quit(admin);
        assertEquals(listeners, countListeners());
        assertContains(host.kb("why on"), "needs a player");
    }
}
