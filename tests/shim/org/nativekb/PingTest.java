package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nativekb.host.Client;
import org.nativekb.host.Land;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

class PingTest extends HostedTest {
    private static final String AIR_VALUES = "friction: 0, vertical: 0.375, air-vertical: 0.25";
    private static final String ON = ", ping-compensation: on";
    private static final int GROUND_LIFT = 3000;
    private static final int AIR_LIFT = 2000;

    private final Land land = new Land("world");
    private String choice = "default-profile: p";

    @BeforeEach
    void standOnLand() {
        victim.land = land;
    }

    private void use(String keys) {
        host.disable();
        host.enable(choice + "\nprofiles: {p: {" + keys + "}}");
        victim.packets.clear();
        victim.setNoDamageTicks(0);
        victim.velocity = Mob.AT_REST;
        victim.onGround = true;
        victim.y = Land.FLOOR;
        victim.z = 2;
    }

    private List<Integer> lifts() {
        return victim.packets.stream().map(packet -> Integer.valueOf(packet.split(",")[1])).toList();
    }

    /** The victim drops, and is hit in the tick in which their client lands on that floor. */
    private Client dropAndHit(int ping, int lag, double floor) {
        victim.handle.ping = ping;
        victim.y = floor + 2.5;
        victim.onGround = false;
        Client client = new Client(host, victim, lag);
        client.run(8, attacker);
        return client;
    }

    @ParameterizedTest
    @CsvSource({"20, 1", "100, 2", "200, 4"})
    void aVictimWhoseClientHasLandedGetsTheGroundValueAtAnyPing(int ping, int lag) {
        use(AIR_VALUES + ON);
        assertTrue(dropAndHit(ping, lag, Land.FLOOR).onGround);
        assertFalse(victim.onGround);
        assertEquals(List.of("0," + GROUND_LIFT + ",3200"), victim.packets);
        assertContains(host.kb("why Vic"), "as the server reports it; compensated by looking " + lag + " tick");
    }

    @Test
    void whySaysWhatTheProfileUsedAndWhatTheServerHad() {
        use("ping-compensation: on");
        dropAndHit(200, 4, Land.FLOOR);
        assertContains(host.kb("why Vic"), """
                Hit: player from 2.00 blocks; victim on the ground
                Velocity before: 0.0000, -0.0784, 0.0000
                Ping: about 200 ms, as the server reports it; compensated by looking 4 ticks ahead
                On the server, the victim was in the air, 1.73 blocks higher, with velocity 0.0000, -0.3766, 0.0000
                """);
    }

    @ParameterizedTest
    @CsvSource({"20, 1", "100, 2", "200, 4"})
    void switchedOffPingHasNoEffectAndNothingIsWatched(int ping, int lag) {
        use(AIR_VALUES);
        assertTrue(dropAndHit(ping, lag, Land.FLOOR).onGround);
        assertEquals(List.of("0," + AIR_LIFT + ",3200"), victim.packets);
        assertFalse(host.kb("why Vic").contains("Ping"));
        assertEquals(0, PlayerMoveEvent.getHandlerList().getRegisteredListeners().length);
        assertEquals(0, land.blocksRead);
    }

    @Test
    void movesAreWatchedOnlyWhileAProfileInUseNeedsThem() {
        host.enable("profiles: {p: {ping-compensation: on}}");
        for (String step : List.of("0 list", "1 default p", "0 default mmc", "1 assign Vic p", "1 reload")) {
            host.kb(step.substring(2));
            assertEquals(step.charAt(0) - '0', PlayerMoveEvent.getHandlerList().getRegisteredListeners().length, step);
        }
        host.disable();
        assertEquals(0, PlayerMoveEvent.getHandlerList().getRegisteredListeners().length);
    }

    /** The server's figure stays at 0, so the lag has to be learnt from the first hit. */
    private List<Integer> combo(String keys, int lag, int gap) {
        use(keys);
        Client client = new Client(host, victim, lag);
        client.run(2, attacker);
        client.run(30, attacker);
        for (int hit = 0; hit < 8; hit++) {
            client.run(gap + hit % 3, attacker);
        }
        return lifts();
    }

    @ParameterizedTest
    @CsvSource({"algorithm: vanilla, 10", "algorithm: modern, 10", "'" + AIR_VALUES + "', 10",
        "'hit-delay: 4, height-limit: 1.5', 2"})
    void aComboLiftsAsWithNoPing(String keys, int gap) {
        List<Integer> withNoPing = combo(keys, 0, gap);
        assertEquals(withNoPing, combo(keys + ON, 0, gap));
        assertNotEquals(withNoPing, combo(keys, 5, gap));
        for (int lag = 1; lag <= 6; lag++) {
            assertEquals(withNoPing, combo(keys + ON, lag, gap), "lag " + lag);
        }
        assertContains(host.kb("why Vic"), "about 300 ms, measured from knockback");
    }

    private String hitAfterArrow(String keys, int lag) {
        use(keys);
        Client client = new Client(host, victim, lag);
        client.run(2, attacker);
        client.run(30, null);
        host.game.land(new Shot(EntityType.ARROW, attacker), victim);
        client.run(1, null);
        client.run(6, attacker);
        return victim.packets.get(2);
    }

    @Test
    void aPushThatTheServerKeepsIsNotCountedTwice() {
        assertEquals(hitAfterArrow("hit-delay: 8", 0), hitAfterArrow("hit-delay: 8" + ON, 4));
    }

    @ParameterizedTest
    @CsvSource({"STEP, 0.5", "FENCE, 1.5"})
    void theGroundIsTheBlocksOwnShape(String type, double height) {
        land.fill(Land.FLOOR, 0, type, height);
        use(AIR_VALUES + ON);
        dropAndHit(200, 4, Land.FLOOR + height);
        assertEquals(List.of(GROUND_LIFT), lifts());
        use(AIR_VALUES + ON);
        assertFalse(dropAndHit(200, 4, Land.FLOOR + height + 0.3).onGround);
        assertEquals(List.of(AIR_LIFT), lifts());
    }

    @Test
    void aVictimWhoFliesPastALedgeHasNotLanded() {
        assertEquals("0," + GROUND_LIFT + ",3200", secondHit());
        land.fill(Land.FLOOR - 1, 7, "AIR", 0);
        assertEquals("0," + AIR_LIFT + ",3200", secondHit());
        assertTrue(victim.z < 7);
    }

    private String secondHit() {
        use(AIR_VALUES + ON);
        victim.z = 5.65;
        Client client = new Client(host, victim, 5);
        client.run(2, attacker);
        client.run(11, attacker);
        return victim.packets.get(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"STATIONARY_WATER", "LAVA", "WEB", "LADDER", "flying", "riding", "chunk", "plugin"})
    void whatTheModelDoesNotKnowIsLeftAsItIs(String obstacle) {
        use(AIR_VALUES + ON);
        switch (obstacle) {
            case "flying" -> victim.flying = true;
            case "riding" -> victim.isRiding = true;
            case "chunk" -> land.firstUnloadedZ = 0;
            case "plugin" -> host.events.on(EntityDamageEvent.class, EventPriority.NORMAL,
                    event -> victim.setVelocity(new Vector(0, 1, 0)));
            default -> land.fill(Land.FLOOR, 0, obstacle, 0);
        }
        dropAndHit(200, 4, Land.FLOOR);
        assertEquals(List.of(AIR_LIFT), lifts());
        assertContains(host.kb("why Vic"), "not compensated, because");
    }

    @Test
    void aVictimWhoseMovesAreHeldBackIsHitWhereTheyAre() {
        use(AIR_VALUES + ON);
        Client client = new Client(host, victim, 1);
        client.run(2, attacker);
        client.run(7, null);
        client.lag = 5;
        client.run(4, attacker);
        assertEquals(List.of(GROUND_LIFT, GROUND_LIFT), lifts());
        assertContains(host.kb("why Vic"), "about 50 ms, measured from knockback; compensated by looking 5 ticks");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules: [{world: world, profile: p}]",
        "default-profile: p\nrules: [{world: other, profile: vanilla}]"})
    void movesAreFollowedInAFileWithRules(String lines) {
        choice = lines;
        List<Integer> withNoPing = combo(AIR_VALUES, 0, 10);
        assertNotEquals(withNoPing, combo(AIR_VALUES, 5, 10));
        assertEquals(withNoPing, combo(AIR_VALUES + ON, 5, 10));
    }

    @Test
    void theLimitCapsAnyPing() {
        use(AIR_VALUES + ON + ", ping-limit: 100");
        dropAndHit(5000, 4, Land.FLOOR);
        assertEquals(List.of(AIR_LIFT), lifts());
        assertContains(host.kb("why Vic"), "looking 2 ticks ahead");
    }
}
