package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nativekb.family.Family.FOLIA;
import static org.nativekb.family.Family.PAPER;
import static org.nativekb.family.Family.PAPER_1_12;
import static org.nativekb.family.Family.PAPER_1_16;
import static org.nativekb.family.Family.PAPER_1_19;
import static org.nativekb.family.Family.PAPER_1_20;
import static org.nativekb.family.Family.PAPER_26_3;
import static org.nativekb.family.Family.SPIGOT_1_10;
import static org.nativekb.family.Family.SPIGOT_1_16;
import static org.nativekb.family.Family.SPIGOT_1_21;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nativekb.family.On;

/** From 1.9 a click's damage shows how full the charge was. This attacker's fills in ten ticks. */
@On({PAPER_26_3, PAPER, FOLIA, PAPER_1_20, PAPER_1_12, SPIGOT_1_10})
class AttackChargeTest extends FamilyHosted {
    private static final String NO_COOLDOWN = CUSTOM + "    attack-cooldown: off\n";

    @BeforeEach
    void takeWeapon() {
        attacker.attackSpeed = 2;
    }

    /** The damage of a click that comes one tick after a swing at the air. */
    private double hitAfterAMiss() {
        victim.damageTaken = 0;
        attacker.swing();
        host.run(1);
        host.hit(attacker, victim);
        return victim.damageTaken;
    }

    private void clickAndSwing(int ticksAfter) {
        attacker.click(victim);
        attacker.swing();
        host.run(ticksAfter);
    }

    @Test
    void withNoCooldownEveryClickIsFullAndNothingIsSaved() {
        host.enable(NO_COOLDOWN);
        host.run(1);
        attacker.sendSprint(true);
        assertEquals(1, hitAfterAMiss());
        assertEquals(List.of(CUSTOM_SPRINT), victim.packets);
        assertFalse(attacker.attackSpeedModifiers.areSaved());
        assertEquals(List.of(), warnings());
    }

    @Test
    void whySaysThatTheAttackersProfileDecides() {
        host.enable(NO_COOLDOWN);
        host.run(1);
        hitAfterAMiss();
        assertWhySays("The attacker's profile decides the attack cooldown: custom has 'attack-cooldown: off'.");
        service().assign(attacker, "vanilla");
        host.run(10);
        hitAfterAMiss();
        assertWhySays("decides the attack cooldown: vanilla does not have 'attack-cooldown: off'.");
    }

    @Test
    void theCooldownComesBackWithAnotherProfileAndWhenThePluginStops() {
        double weak = hitAfterAMiss();
        assertTrue(weak < 0.25);
        host.enable(NO_COOLDOWN);
        host.run(1);
        service().assign(attacker, "vanilla");
        host.run(10);
        assertEquals(weak, hitAfterAMiss());
        service().assign(attacker, "custom");
        host.run(1);
        assertEquals(1, hitAfterAMiss());
        host.disable();
        assertEquals(weak, hitAfterAMiss());
    }

    @Test
    void aPlayerHasNoCooldownAfterTheyRespawn() {
        host.enable(NO_COOLDOWN);
        attacker.health = 1;
        host.hit(victim, attacker);
        game().respawn(attacker);
        host.run(1);
        assertEquals(1, hitAfterAMiss());
    }

    @Test
    @On({SPIGOT_1_21, PAPER_1_19, PAPER_1_16, SPIGOT_1_16})
    void aCooldownThatCannotBeTakenAwayIsWarnedOfOnce() {
        host.enable(NO_COOLDOWN);
        assertHitGives(CUSTOM_PLAIN);
        List<String> warnings = warnings();
        assertEquals(1, warnings.size());
        assertContains(warnings, "'attack-cooldown: off' cannot work on this server");
        assertEquals(0, attacker.attackSpeedModifiers.sum());
    }

    @Test
    @On({PAPER, FOLIA, PAPER_1_20, PAPER_1_19, PAPER_1_16, SPIGOT_1_16, PAPER_1_12, SPIGOT_1_10})
    void aHeldClicksSwingWaitsWithItAndTheNextSwingDoesNot() {
        host.enable(CUSTOM + "    attack-buffer: 1\n");
        clickAndSwing(9);
        clickAndSwing(20);
        assertEquals(List.of(0, 10), victim.packetTicks);
        assertEquals(2, victim.damageTaken);
        assertTrue(hitAfterAMiss() < 0.25);
    }

    @Test
    @On({PAPER_1_12, SPIGOT_1_10})
    void anAttackerWithNoAttackSpeedIsNoSignOfABrokenServer() {
        host.enable(CUSTOM);
        attacker.attackSpeed = 0;
        attacker.sendSprint(true);
        assertHitGives(CUSTOM_PLAIN);
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(List.of(), warnings());
    }
}
