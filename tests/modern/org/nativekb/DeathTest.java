package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nativekb.family.On;
import org.nativekb.host.Bot;
import org.nativekb.modern.Arrow;

/** The victim has the health for one hit. */
@On
class DeathTest extends FamilyHosted {
    @BeforeEach
    void weaken() {
        victim.health = 1;
    }

    private void respawn(Bot player) {
        player.packets.clear();
        game().respawn(player);
        host.run(20);
        assertFalse(player.isDead());
        assertEquals(List.of(), player.packets, "no push follows a player to the spawn");
    }

    @Test
    void aKillingHitGivesNoPushAndTheHitsOfTheNextLifeGetTheProfile() {
        host.enable(CUSTOM);
        assertHitGives();
        assertTrue(victim.isDead());
        assertHitGives();
        respawn(victim);
        attacker.sendSprint(true);
        assertHitGives(CUSTOM_SPRINT);
        assertShotGives(new Arrow(attacker, 0), CUSTOM_PLAIN);
        assertEquals(List.of(), warnings());
    }

    @Test
    void anAssignedProfileAndItsHitDelayOutliveADeath() {
        host.enable(CUSTOM.replace("default-profile: custom", "default-profile: server") + "    hit-delay: 8\n");
        service().assign(victim, "custom");
        assertShotGives(new Arrow(attacker, 0));
        respawn(victim);
        attacker.click(victim);
        host.run(5);
        attacker.click(victim);
        host.run(5);
        assertEquals(List.of(CUSTOM_PLAIN, CUSTOM_PLAIN), victim.packets);
    }

    @Test
    void aHeldClickDiesWithItsAttacker() {
        host.enable(CUSTOM + "    attack-buffer: 2\n");
        victim.health = 20;
        attacker.health = 1;
        attacker.click(victim);
        host.run(8);
        attacker.click(victim);
        victim.click(attacker);
        host.run(20);
        assertTrue(attacker.isDead());
        respawn(attacker);
        assertEquals(List.of(0), victim.packetTicks);
        assertHitGives(CUSTOM_PLAIN);
    }
}
