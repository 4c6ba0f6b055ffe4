package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.nativekb.family.Family.FOLIA;
import static org.nativekb.family.Family.PAPER;
import static org.nativekb.family.Family.PAPER_1_12;
import static org.nativekb.family.Family.PAPER_1_16;
import static org.nativekb.family.Family.PAPER_1_19;
import static org.nativekb.family.Family.PAPER_1_20;
import static org.nativekb.family.Family.SPIGOT_1_21;
import static org.nativekb.family.Family.SPORT_PAPER;

import com.destroystokyo.paper.event.entity.EntityKnockbackByEntityEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityKnockbackEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.nativekb.declarations.PushEvent;
import org.nativekb.family.Family;
import org.nativekb.family.On;
import org.nativekb.modern.Arrow;

/** Other plugins can still change or cancel each knockback event that a server has. */
@On({PAPER, FOLIA, SPIGOT_1_21, PAPER_1_20, PAPER_1_19, PAPER_1_16, PAPER_1_12, SPORT_PAPER})
class KnockbackEventsTest extends FamilyHosted {
    static Stream<Class<? extends PushEvent>> events() {
        return switch (Family.current()) {
            case PAPER, FOLIA -> Stream.of(EntityKnockbackEvent.class,
                    io.papermc.paper.event.entity.EntityKnockbackEvent.class);
            case SPIGOT_1_21 -> Stream.of(EntityKnockbackEvent.class);
            case PAPER_1_20 -> Stream.of(EntityKnockbackEvent.class, EntityKnockbackByEntityEvent.class);
            default -> Stream.of(EntityKnockbackByEntityEvent.class);
        };
    }

    /** The listener does not get cancelled events, and is there before the plugin, at the first priority. */
    private void enableBeside(Class<? extends PushEvent> type, Consumer<PushEvent> listener) {
        host.events.on(type, EventPriority.LOWEST, event -> {
            if (!event.isCancelled()) {
                listener.accept(event);
            }
        });
        host.enable(CUSTOM);
    }

    @ParameterizedTest
    @MethodSource("events")
    void aListenerThatOnlyLooksSeesOnePushAndChangesNothing(Class<? extends PushEvent> type) {
        List<PushEvent> seen = new ArrayList<>();
        enableBeside(type, seen::add);
        attacker.sendSprint(true);
        assertHitGives(CUSTOM_SPRINT);
        assertShotGives(new Arrow(attacker, 2), "0,2800,19600");
        assertEquals(2, seen.size());
        assertContains(host.kb("doctor"), "Hits since NativeKB started: 2\n  2 used the profile\n");
    }

    /** Bukkit's event holds the result. The others hold the change from the victim's -0.0784 at rest. */
    @ParameterizedTest
    @MethodSource("events")
    void aScaledEventScalesTheProfile(Class<? extends PushEvent> type) {
        enableBeside(type, event -> event.scale(1 / 3.0));
        String third = type == EntityKnockbackEvent.class ? "0,666,3333" : "0,248,3333";
        assertHitGives(third);
        assertShotGives(new Arrow(attacker, 0), third);
        assertEquals(List.of(), warnings());
        assertWhySays("OtherPlugin made the knockback stronger or weaker.");
    }

    @ParameterizedTest
    @MethodSource("events")
    void aCancelledEventLeavesTheVictimsOwnVelocity(Class<? extends PushEvent> type) {
        enableBeside(type, event -> event.setCancelled(true));
        assertHitGives("0,-627,0");
        assertShotGives(new Arrow(attacker, 0), "0,-627,0");
        assertEquals(List.of(), warnings());
        assertWhySays("OtherPlugin cancelled the knockback.");
    }

    @ParameterizedTest
    @MethodSource("events")
    void aPluginThatKeepsReplacingThePushWinsAndIsNamedOnce(Class<? extends PushEvent> type) {
        enableBeside(type, event -> event.vector.copy(new Vector(1, 0, 0)));
        for (int hit = 0; hit < 4; hit++) {
            assertHitGives(type == EntityKnockbackEvent.class ? "8000,0,0" : "8000,-627,0");
        }
        List<String> warnings = warnings();
        assertEquals(1, warnings.size());
        assertContains(warnings, "OtherPlugin keeps changing knockback");
        assertWhySays("OtherPlugin changed the knockback.");
    }
}
