package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.nativekb.family.Feature;
import org.nativekb.family.On;
import org.nativekb.host.Mob;
import org.nativekb.modern.Arrow;

/** No push follows a victim who is moved to the spawn. */
@On
class DroppedPushesTest extends FamilyHosted {
    private static final double SPAWN = 100;

    private enum Kind {
        CLICK, SPRINT_CLICK, ARROW, PUNCH_ARROW, MOB, PLUGIN_DAMAGE
    }

    private void strike(Kind kind) {
        attacker.sendSprint(kind == Kind.SPRINT_CLICK);
        Mob zombie = new Mob();
        switch (kind) {
            case CLICK, SPRINT_CLICK -> attacker.click(victim);
            case ARROW -> host.amongEntities(() -> host.game.land(new Arrow(attacker, 0), victim));
            case PUNCH_ARROW -> host.amongEntities(() -> host.game.land(new Arrow(attacker, 1), victim));
            case MOB -> host.amongEntities(() -> host.game.damage(victim, zombie, DamageCause.ENTITY_ATTACK, 1));
            default -> host.amongEntities(() -> victim.damage(1, attacker));
        }
    }

    /** Folia has no event for it. */
    private void moveToSpawn() {
        if (!Feature.REGIONS.isPresent()) {
            host.events.fire(new PlayerTeleportEvent(victim, victim.getLocation()));
        }
        victim.z = SPAWN;
    }

    private void assertNoPush(String why) {
        host.run(5);
        assertEquals(List.of(), victim.packets);
        assertEquals(0, victim.velocity.getZ(), "the next packet would carry it");
        assertWhySays(why);
        assertEquals(List.of(), warnings());
    }

    @ParameterizedTest
    @EnumSource
    void aTeleportInTheDamageEvent(Kind kind) {
        host.enable(CUSTOM);
        host.events.on(EntityDamageEvent.class, EventPriority.HIGH, event -> moveToSpawn());
        strike(kind);
        assertNoPush("The victim was teleported before the knockback was sent.");
    }

    @ParameterizedTest
    @EnumSource
    void aTeleportInTheDeathEvent(Kind kind) {
        host.enable(CUSTOM);
        victim.diesOfNextHit = true;
        host.events.on(PlayerDeathEvent.class, EventPriority.NORMAL, event -> moveToSpawn());
        strike(kind);
        assertNoPush("The victim died before the knockback was sent.");
    }

    @Test
    void aTeleportBeforeAnArrowsPushIsSent() {
        host.enable(CUSTOM);
        strike(Kind.ARROW);
        host.amongEntities(this::moveToSpawn);
        assertNoPush("The victim was teleported before the knockback was sent.");
    }

    @ParameterizedTest
    @EnumSource(names = {"CLICK", "SPRINT_CLICK", "ARROW"})
    void aPluginsPushInTheDeathEventArrivesUnchanged(Kind kind) {
        host.enable(CUSTOM);
        victim.diesOfNextHit = true;
        host.events.on(PlayerDeathEvent.class, EventPriority.NORMAL, event -> {
            moveToSpawn();
            victim.setVelocity(new Vector(0, 1, 0));
        });
        strike(kind);
        host.run(5);
        assertEquals(1, victim.packets.size());
        assertEquals("0", victim.packets.get(0).split(",")[2]);
    }

    @Test
    void theServersOwnPushIsLeftAlone() {
        host.enable("default-profile: server\n");
        victim.diesOfNextHit = true;
        List<String> packets = host.hit(attacker, victim);
        host.disable();
        assertEquals(1, packets.size());
        assertEquals(packets, host.hit(attacker, victim));
    }
}
