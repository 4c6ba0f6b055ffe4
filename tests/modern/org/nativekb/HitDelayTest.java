package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nativekb.family.Family;
import org.nativekb.family.On;
import org.nativekb.host.Shot;
import org.nativekb.modern.Arrow;

/** The hit delay is for hits, and leaves other damage and other plugins' delays alone. */
@On
class HitDelayTest extends FamilyHosted {
    private static final int USUAL = 20;
    private static final double LAVA = 4;
    private static final int HEALTH = 1000;

    /** The ticks in which damage that is no hit took health, and how much. */
    private final List<String> hurts = new ArrayList<>();
    private boolean isGunBusy;

    @BeforeEach
    void strengthen() {
        victim.health = HEALTH;
        attacker.attackSpeed = 1000;
    }

    private void enable(String keys) {
        host.enable("default-profile: p\nprofiles: {p: {" + keys + "}}");
    }

    private void hurt(int tick, DamageCause cause, double amount) {
        double before = victim.health;
        host.game.damage(victim, null, cause, amount);
        if (victim.health < before) {
            hurts.add(tick + ":" + Math.round(before - victim.health));
        }
    }

    private void play(int ticks, IntConsumer beforeTick) {
        for (int tick = 0; tick < ticks; tick++) {
            beforeTick.accept(tick);
            host.run(1);
        }
    }

    /** From the first, the ticks in which the victim was pushed away. */
    private List<Integer> pushTicks() {
        List<Integer> ticks = new ArrayList<>();
        for (int i = 0; i < victim.packets.size(); i++) {
            if (Integer.parseInt(victim.packets.get(i).split(",")[1]) > 0) {
                ticks.add(victim.packetTicks.get(i));
            }
        }
        return ticks.stream().map(tick -> tick - ticks.get(0)).toList();
    }

    /** A player's own move is what lets lava hurt them. */
    private void standInLava(int tick) {
        victim.sendAction(() -> hurt(tick, DamageCause.LAVA, LAVA));
    }

    /**
     * CrackShot's Reset_Hit_Cooldown, as in CSDirector of cactus-spike1/Crackshot-Reborn at c514b9d: both values go
     * to 0, and one task puts back the maximum that the first shot found.
     */
    private void resetHitCooldown() {
        int found = victim.getMaximumNoDamageTicks();
        victim.setMaximumNoDamageTicks(0);
        victim.setNoDamageTicks(0);
        if (!isGunBusy) {
            isGunBusy = true;
            host.getScheduler().runTask(null, () -> {
                victim.setMaximumNoDamageTicks(found);
                victim.setNoDamageTicks(0);
                isGunBusy = false;
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hit-delay: 0", "hit-delay: 4", "extends: hypixel", "hit-delay: 50", "hit-delay-from: hits",
        "hit-delay: 4, hit-delay-from: hits", "hit-delay: 50, hit-delay-from: hits"})
    void lavaKeepsItsRhythm(String keys) {
        enable(keys);
        play(41, this::standInLava);
        assertEquals(List.of("0:4", "10:4", "20:4", "30:4", "40:4"), hurts);
        host.run(3);
        assertEquals(USUAL, victim.maximumNoDamageTicks);
    }

    @ParameterizedTest
    @CsvSource({"6, 1, 14", "6, 7, 14", "50, 1, 2", "50, 7, 2"})
    void lavaKeepsItsRhythmInACombo(int delay, double sword, int hits) {
        enable("hit-delay-from: hits, hit-delay: " + delay);
        attacker.attackDamage = sword;
        play(41, tick -> {
            standInLava(tick);
            victim.sendAction(() -> host.game.attack(attacker, victim));
        });
        assertEquals(List.of("0:4", "10:4", "20:4", "30:4", "40:4"), hurts);
        assertEquals(HEALTH - 5 * LAVA - hits * sword, victim.health, 1e-3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hit-delay: 4", "hit-delay-from: hits"})
    void aSnowballDoesNotLetLavaHurtEarly(String keys) {
        enable(keys);
        play(11, tick -> {
            standInLava(tick);
            if (tick == 4) {
                host.amongEntities(() -> host.game.land(new Shot(EntityType.SNOWBALL, attacker), victim));
            }
        });
        assertEquals(List.of("0:4", "10:4"), hurts);
    }

    /** Eden's MatchListener at 2b06677 counts a boxing hit by the event's damage, also if it is cancelled. */
    @Test
    void anEarlyClickIsNoBoxingHit() {
        assumeFalse(Family.current() == Family.SPIGOT_1_21, "it has an event for every click");
        enable("hit-delay: 30");
        List<Integer> counted = new ArrayList<>();
        host.events.on(EntityDamageByEntityEvent.class, EventPriority.HIGHEST, event -> {
            if (event.getDamage() >= 1) {
                counted.add(host.tick);
            }
        });
        play(31, tick -> attacker.click(victim));
        assertEquals(List.of(0, 15, 30), counted.stream().map(tick -> tick - counted.get(0)).toList());
    }

    /**
     * OldCombatMechanics' EntityDamageByEntityListener at be849340 sets the last damage to 0 a tick after a hit, and
     * takes the hit's damage off whatever comes inside the window.
     */
    @ParameterizedTest
    @ValueSource(strings = {"hit-delay: 16", "hit-delay: 30", "hit-delay-from: hits"})
    void aHitIsTakenOffAFallOnceBesideOldCombatMechanics(String keys) {
        enable(keys);
        attacker.attackDamage = 3;
        host.events.on(EntityDamageEvent.class, EventPriority.LOWEST, event -> {
            if (event instanceof EntityDamageByEntityEvent) {
                host.getScheduler().runTask(null, () -> victim.setLastDamage(0));
            } else {
                event.setDamage(event.getDamage() - attacker.attackDamage);
            }
        });
        attacker.click(victim);
        host.run(4);
        victim.sendAction(() -> hurt(4, DamageCause.FALL, 10));
        host.run(1);
        assertEquals(List.of("4:7"), hurts);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 50})
    void aHitShieldsFromOtherDamageForAsLongAsInTheGame(int delay) {
        enable("hit-delay: " + delay);
        attacker.attackDamage = 3;
        attacker.click(victim);
        host.run(1);
        play(11, tick -> victim.sendAction(() -> hurt(tick + 1, DamageCause.FALL, tick == 4 ? 5 : 2)));
        assertEquals(List.of("5:2", "10:2"), hurts);
    }

    @ParameterizedTest
    @CsvSource({"'hit-delay: 4', 2", "'hit-delay: 30', 15", "'hit-delay: 20', 10", "'hit-delay-from: hits', 0"})
    void fireShieldsFromAHitForTheProfilesWindowOrNotAtAll(String keys, int wait) {
        enable(keys);
        victim.sendAction(() -> hurt(0, DamageCause.FIRE_TICK, 1));
        int start = host.tick;
        play(wait + 1, tick -> victim.sendAction(() -> host.game.attack(attacker, victim)));
        assertEquals(HEALTH - 2, victim.health);
        assertEquals(start + wait, victim.packetTicks.get(victim.packets.indexOf(VANILLA_PLAIN)));
    }

    @ParameterizedTest
    @CsvSource({"'extends: hypixel', 20, 9", "'extends: hypixel', 4, 2", "'extends: hypixel', 30, 15",
        "'extends: hypixel, hit-delay: 18', 4, 9", "'hit-delay: 6', 30, 3", "'hit-delay: 20', 0, 10",
        "'hit-delay: 2', 20, 1", "'hit-delay: 41', 20, 21", "'hit-delay-from: hits', 7, 4"})
    void onlyADelayThatTheAdminWroteOverridesAKits(String keys, int kits, int window) {
        enable(keys);
        victim.maximumNoDamageTicks = kits;
        play(2 * window + 1, tick -> attacker.click(victim));
        assertEquals(List.of(0, window, 2 * window), pushTicks());
        assertEquals(HEALTH - 3, victim.health);
        assertEquals(kits, victim.maximumNoDamageTicks);
    }

    @Test
    void anExplosionCountsAsAHit() {
        enable("hit-delay: 8, hit-delay-from: hits");
        play(9, tick -> victim.sendAction(() -> hurt(tick, DamageCause.BLOCK_EXPLOSION, 3)));
        assertEquals(List.of("0:3", "4:3", "8:3"), hurts);
    }

    @Test
    void aDelayInTheAdminsOwnParentProfileIsTheirs() {
        host.enable("default-profile: p\nprofiles: {base: {extends: hypixel, hit-delay: 12}, p: {extends: base}}");
        victim.maximumNoDamageTicks = 2;
        play(7, tick -> attacker.click(victim));
        assertEquals(List.of(0, 6), pushTicks());
    }

    @ParameterizedTest
    @ValueSource(strings = {"extends: hypixel", "hit-delay: 18", "hit-delay: 60", "hit-delay: 0"})
    void allOfAGunsPelletsLand(String keys) {
        enable(keys);
        host.events.on(EntityDamageByEntityEvent.class, EventPriority.HIGHEST, event -> resetHitCooldown());
        for (int shot = 1; shot <= 2; shot++) {
            for (int pellet = 0; pellet < 4; pellet++) {
                host.amongEntities(() -> host.game.land(new Arrow(attacker, 0), victim));
            }
            host.run(3);
            assertEquals(HEALTH - 4 * shot, victim.health);
            assertEquals(USUAL, victim.maximumNoDamageTicks);
        }
    }

    /** CrackShot's energy weapons reset the cooldown before they deal their damage. */
    @Test
    void aGunThatFiresRightAfterATickOfFireLeavesTheUsualDelay() {
        enable("hit-delay-from: hits");
        victim.sendAction(() -> {
            hurt(0, DamageCause.FIRE_TICK, 1);
            resetHitCooldown();
            victim.damage(1, attacker);
        });
        host.run(4);
        assertEquals(HEALTH - 2, victim.health);
        assertEquals(USUAL, victim.maximumNoDamageTicks);
    }

    @ParameterizedTest
    @ValueSource(strings = {"extends: hypixel", "hit-delay: 4", "hit-delay: 50", "hit-delay-from: hits"})
    void aPluginThatClearsTheTimerDealsAllOfItsDamage(String keys) {
        assumeFalse(Family.current() == Family.PAPER_26_3, "there the API's timer is another one");
        enable(keys);
        play(3, tick -> victim.sendAction(() -> {
            for (int i = 0; i < 2; i++) {
                victim.setNoDamageTicks(0);
                hurt(tick, DamageCause.CUSTOM, 2);
            }
        }));
        assertEquals(HEALTH - 12, victim.health);
    }

    @Test
    void theAttackBufferWaitsForTheWindowOfHits() {
        assumeFalse(Family.current() == Family.SPIGOT_1_21, "it has no attack buffer");
        enable("hit-delay: 12, hit-delay-from: hits, attack-buffer: 2");
        host.hit(attacker, victim);
        victim.packets.clear();
        victim.packetTicks.clear();
        play(20, tick -> {
            if (tick == 0 || tick == 13) {
                victim.sendAction(() -> hurt(tick, DamageCause.FIRE_TICK, 1));
            } else if (tick == 1 || tick == 5 || tick == 14) {
                attacker.click(victim);
            }
        });
        assertEquals(List.of(0, 6, 13), pushTicks());
    }

    @Test
    void aLongWindowDoesNotOutlastItsProfile() {
        host.enable("profiles: {slow: {hit-delay: 100}}");
        host.kb("assign Vic slow");
        attacker.click(victim);
        host.run(USUAL);
        host.kb("clear Vic");
        host.run(USUAL / 2 + 1);
        assertEquals(1, host.hit(attacker, victim).size());
    }

    @Test
    void stoppingRightAfterOtherDamageLeavesTheUsualDelay() {
        enable("hit-delay-from: hits");
        hurt(0, DamageCause.FIRE_TICK, 1);
        host.disable();
        assertEquals(USUAL, victim.maximumNoDamageTicks);
    }
}
