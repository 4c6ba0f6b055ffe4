package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.nativekb.family.Family.FOLIA;
import static org.nativekb.family.Family.FOLIA_1_20;
import static org.nativekb.family.Family.NACHO;
import static org.nativekb.family.Family.PAPER;
import static org.nativekb.family.Family.PAPER_1_12;
import static org.nativekb.family.Family.PAPER_1_16;
import static org.nativekb.family.Family.PAPER_1_19;
import static org.nativekb.family.Family.PAPER_1_20;
import static org.nativekb.family.Family.PAPER_26_3;
import static org.nativekb.family.Family.SPIGOT_1_16;
import static org.nativekb.family.Family.SPIGOT_1_21;
import static org.nativekb.family.Family.SPIGOT_1_8;
import static org.nativekb.family.Family.SPORT_PAPER;
import static org.nativekb.family.Family.WIND;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nativekb.family.Feature;
import org.nativekb.family.On;
import org.nativekb.host.Bot;
import org.nativekb.host.Shot;
import org.nativekb.modern.Arrow;

/** What came with 1.9 and later. */
@On({PAPER_26_3, PAPER, FOLIA, SPIGOT_1_21})
class NewerGameTest extends FamilyHosted {
    @Test
    void anArrowWithNoBowGetsTheProfile() {
        host.enable(CUSTOM);
        Arrow arrow = new Arrow(attacker, 0);
        arrow.hasBow = false;
        assertShotGives(arrow, CUSTOM_PLAIN);
    }

    @Test
    @On({PAPER_26_3, PAPER, FOLIA, SPIGOT_1_21, PAPER_1_20, PAPER_1_19, PAPER_1_16})
    void aTeleportEndsAPushThatIsNotSentYet() {
        host.enable(CUSTOM);
        host.amongEntities(() -> host.game.land(new Arrow(attacker, 0), victim));
        host.run(1);
        host.events.fire(new PlayerTeleportEvent(victim, victim.getLocation()));
        assertTaskGives(() -> { });
        assertWhySays("The victim was teleported before the knockback was sent.");
    }

    @Test
    @On({PAPER_26_3, PAPER, FOLIA, SPIGOT_1_21, PAPER_1_20, PAPER_1_19, PAPER_1_16})
    void aPushRightAfterAnArrowArrivesInPlaceOfOurs() {
        host.enable(CUSTOM);
        host.amongEntities(() -> host.game.land(new Arrow(attacker, 0), victim));
        host.run(1);
        victim.setVelocity(new Vector(1, 0, 0));
        assertTaskGives(() -> { }, "8000,0,0");
        assertWhySays("pushed the victim after the hit");
    }

    @Test
    @On(except = {SPORT_PAPER, WIND, NACHO, SPIGOT_1_8})
    void aSprintHitRightAfterATurnGoesWhereTheBodyFaces() {
        host.enable(CUSTOM);
        attacker.headYaw = 60f;
        attacker.sendSprint(true);
        assertHitGives(CUSTOM_SPRINT);
    }

    @Test
    @On({PAPER_26_3, PAPER, FOLIA, SPIGOT_1_21, PAPER_1_20, FOLIA_1_20, PAPER_1_19, PAPER_1_16, SPIGOT_1_16})
    void modernSendsAnArrowsPushAfterTheServersOwnStepInWater() {
        host.enable("default-profile: modern");
        host.game.push = 0.1;
        victim.isInWater = true;
        assertShotGives(new Arrow(attacker, 0), "0,2269,2560");
    }

    @Test
    void aShieldIsNamedAsTheCause() {
        host.enable(CUSTOM);
        victim.blocking = true;
        EntityDamageEvent blocked = new EntityDamageByEntityEvent(victim, DamageCause.ENTITY_ATTACK, attacker);
        blocked.setDamage(EntityDamageEvent.DamageModifier.BLOCKING, -1);
        assertTaskGives(() -> host.game.fire(victim, blocked));
        assertWhySays("A shield blocked the hit");
    }

    @Test
    void aHitThatAShieldOnlyWeakensPushes() {
        host.enable(CUSTOM);
        victim.blocking = true;
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL,
                event -> event.setDamage(EntityDamageEvent.DamageModifier.BLOCKING, -0.5));
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    @On(SPIGOT_1_21)
    void clicksInsideTheWindowDoNotHideTheHitThatLanded() {
        host.enable(CUSTOM);
        for (int click = 0; click < 4; click++) {
            attacker.click(victim);
            host.run(1);
        }
        assertEquals(List.of(CUSTOM_PLAIN), victim.packets);
        assertWhySays("(packet 0, 2000, 10000)\nAfter this hit, 3 hits came too soon");
    }

    @Test
    @On(SPIGOT_1_21)
    void anAttackBufferThatCannotWorkIsWarnedOfOnce() {
        host.enable("default-profile: mmc");
        List<String> warnings = warnings();
        assertEquals(1, warnings.size());
        assertContains(warnings, "'attack-buffer' cannot work on this server (it needs Paper 1.19.2");
        assertFalse(host.kb("reload").contains("attack-buffer"));
        assertHitGives(MMC_PLAIN);
    }

    @Test
    @On(SPIGOT_1_16)
    void pingCompensationThatCannotWorkIsWarnedOfAtTheStart() {
        host.enable(CUSTOM + "    ping-compensation: on");
        host.run(1);
        assertContains(warnings(), "cannot read the shapes of blocks, so 'ping-compensation' does not work");
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(List.of(), warnings());
    }

    @Test
    @On({PAPER_26_3, PAPER, FOLIA, PAPER_1_19, PAPER_1_16, SPIGOT_1_16, PAPER_1_12})
    void aClickOneTickEarlyIsHeldUntilTheWindowEnds() {
        host.enable(CUSTOM + "    attack-buffer: 1");
        attacker.click(victim);
        host.run(9);
        attacker.click(victim);
        host.run(5);
        assertEquals(List.of(0, 10), victim.packetTicks);
        assertEquals(List.of(CUSTOM_PLAIN, CUSTOM_PLAIN), victim.packets);
    }

    @Test
    @On({PAPER, SPIGOT_1_21, SPIGOT_1_16})
    void resistanceShrinksAnArrowsPushAndModernStillStepsIt() {
        host.enable("default-profile: modern");
        victim.resistance = 0.4f;
        assertShotGives(new Arrow(attacker, 0), "0,947,1048");
    }

    @Test
    @On({PAPER_26_3, PAPER, FOLIA, SPIGOT_1_21, PAPER_1_20, PAPER_1_19, PAPER_1_16, SPIGOT_1_16, PAPER_1_12})
    void aRodPushesWithNoDamageWhereItIsHarmlessOrAskedFor() {
        host.enable(CUSTOM);
        Shot hook = new Shot(EntityType.FISHING_HOOK, attacker);
        assertShotGives(hook, Feature.PAPER_1_21.isPresent() ? new String[] {CUSTOM_PLAIN} : new String[0]);
        host.kb("set custom rod-horizontal 0.5");
        assertShotGives(hook, "0,2000,4000");
        assertEquals(tokenDamage(), victim.damageTaken);
        // An anticheat would take melee from that far for a cheat.
        DamageCause cause = Feature.API_1_20_5.isPresent() ? DamageCause.PROJECTILE : DamageCause.ENTITY_ATTACK;
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL,
                event -> event.setCancelled(event.getCause() == cause));
        assertShotGives(hook);
    }

    @ParameterizedTest
    @On({PAPER_26_3, PAPER, FOLIA})
    @EnumSource(value = EntityType.class, names = {"FISHING_HOOK", "SNOWBALL"})
    void aHarmlessHitShieldsItsVictimNoLongerThanAnyOther(EntityType type) {
        host.enable(CUSTOM);
        host.amongEntities(() -> host.game.land(new Shot(type, attacker), victim));
        host.run(11);
        assertEquals(List.of(CUSTOM_PLAIN), victim.packets);
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(1, victim.damageTaken);
    }

    @Test
    @On({PAPER_26_3, PAPER, FOLIA})
    void aSnowballStartsTheWindowAndIsStoppedByIt() {
        host.enable(CUSTOM);
        for (int tick = 0; tick < 12; tick++) {
            host.amongEntities(() -> host.game.land(new Shot(EntityType.SNOWBALL, attacker), victim));
            host.run(1);
        }
        assertEquals(List.of(1, 11), victim.packetTicks);
    }

    /** There the API's setter also makes a player invulnerable for that long. */
    @Test
    @On({PAPER_1_16, PAPER_1_19, PAPER_1_20, SPIGOT_1_16})
    void aLongHitDelayDoesNotUseTheUnsafeSetter() {
        List<Integer> invulnerableFor = new ArrayList<>();
        Bot watched = host.join(new Bot(host) {
            @Override
            public void setNoDamageTicks(int ticks) {
                invulnerableFor.add(ticks);
            }
        });
        watched.z = 2;
        host.enable("profiles:\n  slow: {hit-delay: 100}\n");
        service().assign(watched, "slow");
        host.hit(attacker, watched);
        assertEquals(List.of(), host.hit(attacker, watched));
        service().clear(watched);
        host.run(11);
        assertEquals(1, host.hit(attacker, watched).size());
        assertEquals(List.of(), invulnerableFor);
    }
}
