package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nativekb.host.Bot;
import org.nativekb.host.Game;
import org.nativekb.host.Host;
import org.nativekb.host.Shot;

/** A 1.7.10 fork with the Kohi melee patch. On its own it sends a click's push twice. */
class KohiForkTest extends HostedTest {
    /** Its setter sends at once, with no event. */
    private static final class KohiPlayer extends Bot {
        KohiPlayer(Host host) {
            super(host);
        }

        @Override
        public void setVelocity(Vector pushed) {
            super.setVelocity(pushed);
            game.sendPacket(this);
        }
    }

    @Override
    Host newHost(Path folder) {
        Host fork = new Host(folder);
        fork.version = "1.7.10-R0.1-SNAPSHOT";
        fork.game.clickSending = Game.ClickSending.THROUGH_SETTER;
        fork.game.misreadsVelocityEvent = true;
        fork.newPlayer = KohiPlayer::new;
        return fork;
    }

    @Test
    void theShippedFileChangesNothing() {
        host.enable();
        assertHitGives(VANILLA_PLAIN, VANILLA_PLAIN);
        assertShotGives(new Shot(EntityType.ARROW, attacker), VANILLA_PLAIN);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void eachHitHasOneEventAndOnePacket(boolean hasListener) {
        List<Vector> seen = new ArrayList<>();
        if (hasListener) {
            host.events.on(PlayerVelocityEvent.class, EventPriority.NORMAL, event -> seen.add(event.getVelocity()));
        }
        host.enable(CUSTOM);
        assertHitGives(CUSTOM_PLAIN);
        attacker.sendSprint(true);
        assertHitGives(CUSTOM_SPRINT);
        assertShotGives(new Shot(EntityType.ARROW, attacker), CUSTOM_PLAIN);
        assertShotGives(new Shot(EntityType.SNOWBALL, attacker), CUSTOM_PLAIN);
        assertTaskGives(() -> victim.damage(1, attacker), CUSTOM_PLAIN);
        assertEquals(hasListener ? 5 : 0, seen.size());
        assertEquals(List.of(), warnings());
        assertContains(host.kb("doctor"), "Hits since NativeKB started: 5\n  5 used the profile\n");
    }

    @Test
    void aPluginsChangeInTheEventArrivesOnce() {
        host.enable(CUSTOM);
        host.events.on(PlayerVelocityEvent.class, EventPriority.NORMAL,
                event -> event.setVelocity(new Vector(1, 0, 0)));
        assertHitGives("8000,0,0");
    }

    @Test
    void aPushAfterAnArrowStays() {
        host.enable(CUSTOM);
        host.amongEntities(() -> host.game.land(new Shot(EntityType.ARROW, attacker), victim));
        host.amongEntities(() -> victim.setVelocity(new Vector(1, 0, 0)));
        assertTaskGives(() -> { }, "8000,0,0");
    }
}
