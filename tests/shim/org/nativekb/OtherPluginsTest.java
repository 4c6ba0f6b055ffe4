package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.nativekb.host.Mob;

class OtherPluginsTest extends HostedTest {
    private static final Vector PUSH = new Vector(1, 1, 0);
    private static final String PUSHED = "8000,8000,0";

    /** Every priority, for a plugin that loads before ours and for one that loads after. */
    static Stream<Arguments> positions() {
        return Arrays.stream(EventPriority.values())
                .flatMap(priority -> Stream.of(Arguments.of(priority, true), Arguments.of(priority, false)));
    }

    private void load(boolean otherFirst, String config, Runnable registerOther) {
        if (otherFirst) {
            registerOther.run();
        }
        host.enable(config);
        if (!otherFirst) {
            registerOther.run();
        }
        host.run(1);
    }

    @ParameterizedTest
    @MethodSource("positions")
    void aChangedEventArrives(EventPriority priority, boolean first) {
        load(first, CUSTOM, () -> host.events.on(PlayerVelocityEvent.class, priority, any -> any.setVelocity(PUSH)));
        assertHitGives(PUSHED);
        assertWhySays("OtherPlugin changed the velocity.");
    }

    @ParameterizedTest
    @MethodSource("positions")
    void aPushInsideTheVelocityEventArrives(EventPriority priority, boolean first) {
        load(first, CUSTOM, () -> host.events.on(PlayerVelocityEvent.class, priority, any -> victim.setVelocity(PUSH)));
        assertHitGives(PUSHED);
        assertWhySays("OtherPlugin changed the velocity.");
    }

    @ParameterizedTest
    @MethodSource("positions")
    void aCancelledVelocityStaysCancelledAndLeavesTheServersValue(EventPriority priority, boolean first) {
        load(first, CUSTOM, () -> host.events.on(PlayerVelocityEvent.class, priority, any -> any.setCancelled(true)));
        assertHitGives();
        assertEquals(0.4f, victim.velocity.getZ());
        assertWhySays("OtherPlugin cancelled the velocity event.");
    }

    @ParameterizedTest
    @MethodSource("positions")
    void aPushInsideTheDamageEventIsInputAsOnABareServer(EventPriority priority, boolean first) {
        load(first, "default-profile: p\nprofiles: {p: {horizontal: 1.25}}",
                () -> host.events.on(EntityDamageEvent.class, priority, event -> victim.setVelocity(PUSH)));
        assertHitGives("4000,3200,10000");
        assertHitGives("4000,3200,10000");
    }

    @ParameterizedTest
    @MethodSource("positions")
    void cancelledDamageDoesNotTakeALaterPush(EventPriority priority, boolean first) {
        load(first, CUSTOM, () -> host.events.on(EntityDamageEvent.class, priority, any -> any.setCancelled(true)));
        attacker.click(victim);
        host.getScheduler().runTask(null, () -> victim.setVelocity(PUSH));
        host.run(1);
        assertEquals(List.of(PUSHED), victim.packets);
        assertWhySays("OtherPlugin cancelled the damage.");
    }

    @Test
    void listenersSeeOurVelocityInTheEvent() {
        host.enable(CUSTOM);
        host.events.on(PlayerVelocityEvent.class, EventPriority.LOW,
                event -> event.setVelocity(new Vector(0, 0, event.getVelocity().getZ() * 2)));
        assertHitGives("0,0,20000");
    }

    @Test
    void aLaunchPadAfterAHitWithNoPacketArrivesThenAndLater() {
        host.enable(CUSTOM);
        victim.resistance = 1;
        host.getScheduler().runTask(null, () -> victim.setVelocity(PUSH));
        assertHitGives(PUSHED);
        assertHitGives();
        victim.setVelocity(PUSH);
        host.run(1);
        assertEquals(List.of(PUSHED), victim.packets);
        victim.resistance = 0;
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void madeUpEventsTakeNothing() {
        host.enable(CUSTOM);
        host.run(1);
        host.events.fire(new EntityDamageByEntityEvent(victim, DamageCause.ENTITY_ATTACK, attacker));
        assertEquals(1, host.events.fire(new PlayerVelocityEvent(victim, PUSH)).getVelocity().getX());
        assertEquals(Mob.AT_REST.getY(), victim.velocity.getY());
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void aDamageCallGetsTheFirstStageAndSparesTheSprintFlag() {
        host.enable("default-profile: mmc");
        attacker.sendSprint(true);
        host.getScheduler().runTask(null, () -> victim.damage(1, attacker));
        host.run(20);
        assertEquals(List.of(MMC_PLAIN), victim.packets);
        assertHitGives(MMC_SPRINT);
    }

    @Test
    void aListenerThatDamagesAgainDoesNotHideTheHit() {
        host.enable(CUSTOM);
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> {
            if (event.getCause() == DamageCause.ENTITY_ATTACK) {
                host.game.damage(victim, null, DamageCause.FIRE_TICK, 1);
            }
        });
        host.run(1);
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void aForkWithItsOwnFormulaGetsTheProfile() {
        host.game.push = 0.35;
        host.enable("default-profile: vanilla");
        assertHitGives(VANILLA_PLAIN);
    }
}
