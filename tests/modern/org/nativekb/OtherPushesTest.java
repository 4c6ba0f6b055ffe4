package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nativekb.family.Family.FOLIA;
import static org.nativekb.family.Family.FOLIA_1_20;
import static org.nativekb.family.Family.PAPER;

import java.util.List;
import java.util.function.Consumer;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nativekb.family.Family;
import org.nativekb.family.Feature;
import org.nativekb.family.On;
import org.nativekb.host.Mob;
import org.nativekb.modern.Arrow;

/** What comes between a hit and its packet: another plugin's push stays, and the victim's own move changes nothing. */
@On
class OtherPushesTest extends FamilyHosted {
    private static final Vector PUSH = new Vector(1, 0, 0);
    private static final String PUSHED = "8000,0,0";

    @BeforeEach
    void enable() {
        host.enable(CUSTOM);
        host.run(1);
    }

    private void pushAfter(Runnable hit) {
        host.amongEntities(hit);
        host.amongEntities(() -> victim.setVelocity(PUSH));
        // A newer server's own step slows that push before it is sent.
        assertTaskGives(() -> { }, Feature.GAME_1_16.isPresent() ? "4368,-627,0" : PUSHED);
        assertWhySays("pushed the victim after the hit");
    }

    /** A move that ends in a cobweb. It is too short to have an event. */
    private void sendMove() {
        victim.sendAction(() -> victim.velocity = new Vector(0, 0, 0));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2})
    void aPushFromAnUnrelatedEventInTheTickOfAnArrowStays(int punch) {
        pushAfter(() -> host.game.land(new Arrow(attacker, punch), victim));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aPushFromAnUnrelatedEventInTheTickOfAMobsHitStays(int level) {
        Mob zombie = new Mob();
        zombie.knockbackLevel = level;
        pushAfter(() -> host.game.damage(victim, zombie, DamageCause.ENTITY_ATTACK, 1));
    }

    @Test
    void aDamageCallGetsTheProfileInEveryPartOfTheTick() {
        List<Consumer<Runnable>> parts = List.of(attacker::sendAction, host::amongEntities,
                job -> host.getScheduler().runTask(null, job));
        for (Consumer<Runnable> part : parts) {
            part.accept(() -> victim.damage(1, attacker));
            assertTaskGives(() -> { }, CUSTOM_PLAIN);
        }
        assertContains(host.kb("doctor"), "\n  3 used the profile\n");
        assertEquals(List.of(), warnings());
    }

    @Test
    void aPushAfterADamageCallInAnEventStays() {
        pushAfter(() -> victim.damage(1, attacker));
    }

    @Test
    void aMoveInTheTickOfADamageCallDoesNotChangeItsPush() {
        attacker.sendAction(() -> victim.damage(1, attacker));
        sendMove();
        assertTaskGives(() -> { }, CUSTOM_PLAIN);
        sendMove();
        assertTaskGives(() -> victim.damage(1, attacker), CUSTOM_PLAIN);
    }

    @Test
    void aMoveAfterAnArrowDoesNotChangeItsPush() {
        host.amongEntities(() -> host.game.land(new Arrow(attacker, 0), victim));
        host.run(1);
        sendMove();
        host.run(20);
        assertEquals(List.of(CUSTOM_PLAIN), victim.packets);
    }

    /** On Folia a move can still come after that task, so the push waits for the next tick. */
    @Test
    @On({PAPER, FOLIA})
    void aDamageCallInTheVictimsTaskIsSentAsSoonAsNoMoveCanChangeIt() {
        int start = host.tick;
        victim.getScheduler().run(null, task -> victim.damage(1, attacker), null);
        assertTaskGives(() -> { }, CUSTOM_PLAIN);
        assertEquals(List.of(Family.current() == FOLIA ? start + 1 : start), victim.packetTicks);
    }

    /** The move arrives once the hit's task is in the player's queue, and so is handled after it. */
    @Test
    @On({FOLIA, FOLIA_1_20})
    void aMoveBehindTheHitsTaskDelaysThePushAndDoesNotChangeIt() {
        int start = host.tick;
        host.amongEntities(() -> host.game.land(new Arrow(attacker, 0), victim));
        host.run(1);
        host.getRegionScheduler().execute(null, victim.getLocation(), this::sendMove);
        host.run(20);
        assertEquals(List.of(CUSTOM_PLAIN), victim.packets);
        assertEquals(List.of(start + 2), victim.packetTicks);
    }

    @Test
    void aPushOnAMobInTheTickOfAClickStays() {
        Mob cow = new Mob();
        cow.z = 2;
        attacker.sendAction(() -> {
            host.game.attack(attacker, cow);
            cow.setVelocity(PUSH);
        });
        host.run(3);
        assertEquals(0, cow.getVelocity().subtract(PUSH).length());
    }

    /** Spigot hashes a mob by its id, and a portal gives it another. */
    @Test
    void aMobThatGoesThroughAPortalKeepsItsPush() {
        int[] id = {1};
        Mob cow = new Mob() {
            @Override
            public int hashCode() {
                return id[0];
            }

            @Override
            public boolean equals(Object other) {
                return this == other;
            }
        };
        cow.z = 2;
        attacker.sendAction(() -> {
            host.game.attack(attacker, cow);
            id[0]++;
        });
        host.run(3);
        assertEquals(0, cow.getVelocity().getX());
        assertTrue(cow.getVelocity().getZ() > 1, cow.getVelocity().toString());
    }

    @Test
    void aDamageCallOfNothingIsNoProblem() {
        host.getScheduler().runTask(null, () -> victim.damage(0, attacker));
        host.run(20);
        assertEquals(List.of(), warnings());
    }
}
