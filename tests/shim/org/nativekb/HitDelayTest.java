package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A profile's hit delay beside a kit plugin, which sets its own and later restores the one that it found. */
class HitDelayTest extends HostedTest {
    private static final int USUAL = 20;
    private static final int KITS = 2;
    private static final String COMBO = "profiles: {combo: {hit-delay: 4}, slow: {hit-delay: 100}}\n";
    private static final String ARENA = COMBO + "arenas: {pit: {world: pit, profile: combo}}";

    /** The profile Starts and Ends, and the Kit is given and Removed. */
    private static final List<String> ORDERS = List.of("SEKR", "SKER", "SKRE", "KSER", "KSRE", "KRSE", "SKRKRE",
            "SKRKER", "SKESRE", "SKERSE");

    private enum Ending {
        WALK, TELEPORT, CLEAR, RELOAD
    }

    private void begin(Ending ending) {
        if (ending == Ending.CLEAR) {
            service().assign(victim, "combo");
        } else {
            victim.world = "pit";
        }
    }

    private void end(Ending ending) {
        switch (ending) {
            case CLEAR -> service().clear(victim);
            case TELEPORT -> host.events.fire(new PlayerTeleportEvent(victim, attacker.getLocation()));
            default -> { }
        }
        victim.world = "world";
        if (ending == Ending.RELOAD) {
            host.kb("reload");
        }
        host.run(1);
    }

    private void hit() {
        victim.setNoDamageTicks(0);
        host.game.attack(attacker, victim);
    }

    /** A window is half the delay, rounded up. */
    private int window() {
        return victim.maximumNoDamageTicks - victim.maximumNoDamageTicks / 2;
    }

    /** Bit n of {@code hits} puts a hit after step n. */
    private void play(String order, int hits, Ending ending) {
        String scene = order + " with hits " + Integer.toBinaryString(hits);
        int found = 0;
        for (int step = 0; step < order.length(); step++) {
            switch (order.charAt(step)) {
                case 'S' -> begin(ending);
                case 'E' -> end(ending);
                case 'K' -> {
                    found = victim.maximumNoDamageTicks;
                    victim.maximumNoDamageTicks = KITS;
                }
                default -> victim.maximumNoDamageTicks = found;
            }
            boolean isInProfile = order.lastIndexOf('S', step) > order.lastIndexOf('E', step);
            boolean hasKit = order.lastIndexOf('K', step) > order.lastIndexOf('R', step);
            if ((hits >> step & 1) == 1) {
                hit();
                assertEquals(isInProfile ? 2 : hasKit ? KITS / 2 : USUAL / 2, window(), scene + ", step " + step);
            }
        }
        if (ending == Ending.WALK || order.endsWith("R") || hits >> order.lastIndexOf('S') == 0) {
            // Nothing has told the plugin yet, so the next hit has to put it right.
            hit();
        }
        assertEquals(USUAL, victim.maximumNoDamageTicks, scene);
    }

    @ParameterizedTest
    @EnumSource
    void noOrderOfEventsLeavesAWrongDelay(Ending ending) {
        host.enable(ARENA);
        for (String order : ending == Ending.RELOAD ? ORDERS.subList(0, 6) : ORDERS) {
            for (int hits = 0; hits < 1 << order.length() - 1; hits++) {
                play(order, hits, ending);
                host.quit(victim);
                victim = host.join(2);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aQuitOrAStopPutsTheDelayBack(boolean quits) {
        host.enable(ARENA);
        victim.world = "pit";
        hit();
        victim.maximumNoDamageTicks = KITS;
        hit();
        assertEquals(2, window());
        victim.maximumNoDamageTicks = 4;
        if (quits) {
            host.quit(victim);
        } else {
            host.disable();
        }
        assertEquals(USUAL, victim.maximumNoDamageTicks);
    }

    @Test
    void aReloadThatRemovesTheArenaPutsTheDelayBack() {
        host.enable(ARENA);
        victim.world = "pit";
        hit();
        assertEquals(4, victim.maximumNoDamageTicks);
        host.write(COMBO);
        host.kb("reload");
        host.run(1);
        assertEquals(USUAL, victim.maximumNoDamageTicks);
    }

    @Test
    void aTeleportInsideTheArenaKeepsTheDelay() {
        host.enable(ARENA);
        victim.world = "pit";
        hit();
        host.events.fire(new PlayerTeleportEvent(victim, victim.getLocation()));
        assertEquals(4, victim.maximumNoDamageTicks);
    }

    @Test
    void aLongDelaysTimerDoesNotOutlastItsProfile() {
        host.enable(COMBO);
        host.kb("assign Vic slow");
        hit();
        assertEquals(100, victim.getNoDamageTicks());
        host.kb("clear Vic");
        host.run(USUAL / 2);
        assertEquals(1, host.hit(attacker, victim).size());
    }
}
