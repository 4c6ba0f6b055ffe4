package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nativekb.host.Game;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

/** Servers that have 1.8.8's classes, and send a push in another way. */
class OldServersTest extends HostedTest {
    @ParameterizedTest
    @CsvSource({"1.7.10, BY_TRACKER", "1.8, AT_ONCE", "1.8.7, AT_ONCE"})
    void aServerThatMisreadsAChangedEventStillSendsTheProfile(String version, Game.ClickSending sending) {
        host.version = version + "-R0.1-SNAPSHOT";
        host.game.clickSending = sending;
        host.game.misreadsVelocityEvent = true;
        host.enable(CUSTOM);
        attacker.sendSprint(true);
        assertHitGives(CUSTOM_SPRINT);
        assertHitGives(CUSTOM_PLAIN);
        assertShotGives(new Shot(EntityType.ARROW, attacker), CUSTOM_PLAIN);
        host.events.on(PlayerVelocityEvent.class, EventPriority.NORMAL, event -> { });
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(List.of(), warnings());
        assertContains(host.kb("doctor"), "Hits since NativeKB started: 4\n  4 used the profile\n");
    }

    @Test
    void aForkWithNoVelocityEventForClicksGetsTheProfileSecondAndOneWarning() {
        host.game.clickSending = Game.ClickSending.WITHOUT_EVENT;
        host.enable(CUSTOM);
        for (int hit = 0; hit < 3; hit++) {
            victim.velocity = Mob.AT_REST;
            assertHitGives(VANILLA_PLAIN, CUSTOM_PLAIN);
        }
        List<String> warnings = warnings();
        assertEquals(1, warnings.size());
        assertContains(warnings, "sends knockback without asking plugins");
    }

    @Test
    void on17APluginThatStartsTheSprintAgainIsBelieved() {
        host.game.clickSending = Game.ClickSending.BY_TRACKER;
        host.version = "1.7.10-R0.1-SNAPSHOT";
        host.enable(CUSTOM);
        attacker.sendSprint(true);
        assertHitGives(CUSTOM_SPRINT);
        attacker.sprinting = true;
        assertHitGives(CUSTOM_SPRINT);
    }
}
