package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.nativekb.family.Family.PAPER;
import static org.nativekb.family.Family.SPIGOT_1_21;
import static org.nativekb.family.Family.SPIGOT_1_8;
import static org.nativekb.family.Family.WIND;

import io.papermc.paper.event.entity.EntityKnockbackEvent.Cause;
import java.util.List;
import org.bukkit.GameMode;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.nativekb.family.Family;
import org.nativekb.family.On;
import org.nativekb.host.Land;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

/** An explosion is one net push on every server, and other plugins can still change or cancel it. */
@On
class ExplosionsTest extends FamilyHosted {
    private static final String BLASTS = CUSTOM + "    explosion-horizontal: 1.5\n    explosion-vertical: 0.75\n";
    private static final String BLAST = "0,6000,12000";
    private static final Vector SIDEWAYS = new Vector(1, 0.5, 0);

    private Shot fireball;

    @BeforeEach
    void placeFireball() {
        fireball = new Shot(EntityType.FIREBALL, attacker);
        victim.land = new Land("world");
        fireball.land = victim.land;
    }

    private List<String> play(Runnable scene) {
        host.run(1);
        victim.packets.clear();
        victim.impulses.clear();
        host.amongEntities(scene);
        host.run(20);
        return victim.packets;
    }

    private List<String> explode() {
        return play(() -> host.game.explode(fireball, 2, victim));
    }

    /** After a hit of more damage than the fireball's, so that it has no damage event. */
    private void openWindow() {
        host.game.damage(victim, null, DamageCause.FALL, 10);
        host.run(3);
    }

    /** Only the other plugin's push has an x. */
    private static void assertOtherPluginWins(List<String> packets) {
        assertFalse(packets.get(packets.size() - 1).startsWith("0,"), packets.toString());
    }

    @Test
    void aProfileWithoutSuchKeysLeavesItAlone() {
        List<String> bare = List.copyOf(explode());
        victim.velocity = Mob.AT_REST;
        host.enable(CUSTOM);
        assertEquals(bare, explode());
        assertEquals(1, victim.impulses.size());
        assertWhySays("The profile uses the server's own knockback for this kind of explosion");
        assertEquals(0, ExplosionPrimeEvent.getHandlerList().getRegisteredListeners().length);
    }

    @Test
    void itIsOnePushOutsideTheWindowAndInsideIt() {
        host.enable(BLASTS);
        assertEquals(List.of(BLAST), explode());
        assertWhySays("Hit: fireball from 2.00 blocks");
        openWindow();
        assertEquals(List.of(BLAST), explode());
        assertWhySays("during the hit delay");
        assertContains(host.kb("doctor"), "Hits since NativeKB started: 2\n  2 used the profile\n");
        assertEquals(0, host.getScheduler().waiting());
    }

    @Test
    @On({PAPER, SPIGOT_1_21})
    void theExplosionsOwnPacketAddsNothing() {
        host.enable(BLASTS);
        explode();
        assertEquals(List.of(), victim.impulses);
    }

    /** The default profile needs a feature that has a greater bit. */
    @Test
    void aProfileThatOnlyARuleOrAnAssignmentNamesGetsItsExplosions() {
        String profiles = "default-profile: a\nprofiles: {a: {sweep: off}, b: {fireball-vertical: 0.5}}\n";
        host.enable(profiles + "rules: [{world: world, profile: b}]\n");
        assertEquals(List.of("0,4000,0"), explode());
        host.write(profiles);
        host.kb("reload");
        host.kb("assign Vic b");
        assertEquals(List.of("0,4000,0"), explode());
    }

    @Test
    void aDirectHitIsOnePushToo() {
        host.enable(BLASTS);
        assertEquals(List.of(BLAST), play(() -> {
            host.game.damage(victim, fireball, DamageCause.PROJECTILE, 6);
            host.game.explode(fireball, 2, victim);
        }));
        assertWhySays("; a direct hit\n");
    }

    @Test
    void twoInOneTickAddUpUnlessTheyAreFixed() {
        host.enable(CUSTOM + "    explosion-scale: 1\n");
        fireball.y += victim.getEyeHeight();
        Shot second = new Shot(EntityType.FIREBALL, attacker);
        second.y = fireball.y;
        second.land = victim.land;
        // Each gives 1 - 2.574 / 4 along z.
        assertEquals(List.of("0,-627,5704"), play(() -> {
            host.game.explode(fireball, 2, victim);
            host.game.explode(second, 2, victim);
        }));
    }

    @Test
    void aWallStopsIt() {
        host.enable(BLASTS);
        victim.land.exposure = 0;
        assertEquals(List.of("0,-627,0"), explode());
        assertWhySays("behind a wall");
        openWindow();
        assertEquals(List.of(), explode());
    }

    @Test
    void cancelledDamageGivesNoPush() {
        host.enable(BLASTS);
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));
        assertEquals(List.of(), explode());
        assertWhySays("OtherPlugin cancelled the damage.");
        victim.getHandle().setHitTimer(18);
        assertEquals(List.of(), explode());
    }

    @Test
    void aPluginsPushInTheDamageEventWins() {
        host.enable(BLASTS);
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> victim.setVelocity(SIDEWAYS));
        assertOtherPluginWins(explode());
        assertWhySays("pushed the victim");
    }

    @Test
    void aPluginsPushBeforeOrAfterTheBlastWinsInsideTheWindow() {
        host.enable(BLASTS);
        openWindow();
        assertOtherPluginWins(play(() -> {
            victim.setVelocity(SIDEWAYS);
            host.game.explode(fireball, 2, victim);
        }));
        victim.velocity = Mob.AT_REST;
        host.events.on(EntityExplodeEvent.class, EventPriority.NORMAL, event -> victim.setVelocity(SIDEWAYS));
        openWindow();
        assertOtherPluginWins(explode());
    }

    @Test
    void aMobIsThrownToo() {
        host.enable(BLASTS);
        Mob cow = new Mob();
        cow.z = 1;
        cow.land = victim.land;
        host.getScheduler().runTask(null, () -> host.game.explode(fireball, 2, cow));
        // There the push is written in a task, and one that a task books waits for the next tick.
        host.run(Family.current() == Family.FOLIA_1_20 ? 2 : 1);
        assertEquals(1.5, cow.velocity.getZ(), 1e-9);
    }

    @Test
    @On(WIND)
    void aBlastThatComesAfterTheWindowHasEndedIsNotSentAgain() {
        host.enable(BLASTS);
        victim.getHandle().setHitTimer(12);
        assertEquals(List.of(BLAST), play(() -> {
            host.events.fire(new ExplosionPrimeEvent(fireball, 2));
            host.getScheduler().runTaskLater(null, () -> host.game.blast(fireball, 2, victim), 2);
        }));
    }

    @Test
    @On(SPIGOT_1_8)
    void aCreativePlayerIsNotPushedInsideTheWindow() {
        host.enable(BLASTS);
        openWindow();
        victim.gameMode = GameMode.CREATIVE;
        assertEquals(List.of(), play(() -> host.events.fire(new ExplosionPrimeEvent(fireball, 2))));
    }

    @Test
    @On(SPIGOT_1_8)
    void anExplosionThatIsNotAnnouncedIsNamedOnce() {
        host.enable(BLASTS);
        play(() -> host.game.blast(fireball, 2, victim));
        play(() -> host.game.blast(fireball, 2, victim));
        assertEquals(1, warnings().size());
        assertWhySays("does not tell plugins enough about this kind of explosion");
    }

    @Test
    @On(PAPER)
    void anExplosionWithNoEntityPushesAlongTheGamesPush() {
        host.enable(BLASTS);
        assertEquals(List.of("-12000,6000,0"), play(() -> {
            host.game.damage(victim, null, DamageCause.BLOCK_EXPLOSION, 4);
            game().pushWithEvents(victim, null, Cause.EXPLOSION, new Vector(-0.25, 0.25, 0));
        }));
    }

    @Test
    @On(PAPER)
    void aMacesWaveIsReplacedInItsEvent() {
        host.enable(CUSTOM + "    mace-wave-horizontal: 0.5\n    mace-wave-vertical: 0.25\n");
        game().pushWithEvents(victim, attacker, Cause.PUSH, new Vector(1.4, 0.7, 0));
        assertEquals(0, victim.getVelocity().subtract(new Vector(0.5, 0.25, 0)).length(), 1e-9);
        assertWhySays("Hit: mace_wave; victim on the ground");
    }

    @Test
    @On(PAPER)
    void aRecordingThatWaitsForASnowballsPushDoesNotHideAWave() {
        host.enable("default-profile: p\nprofiles:\n  p: {projectiles: server, mace-wave-horizontal: 0.5}\n");
        host.kb("record start");
        play(() -> host.game.land(new Shot(EntityType.SNOWBALL, attacker), victim));
        game().pushWithEvents(victim, attacker, Cause.PUSH, new Vector(1.4, 0.7, 0));
        assertEquals(0.5, victim.getVelocity().getX(), 1e-9);
    }

    @Test
    @On(PAPER)
    void aWindChargeThatAddsNothingIsNoLostPacket() {
        host.enable(CUSTOM + "    wind-charge-scale: 0\n");
        assertHitGives(CUSTOM_PLAIN);
        for (int blast = 0; blast < 2; blast++) {
            play(() -> game().pushWithEvents(victim, null, Cause.EXPLOSION, new Vector(0, 1, 0)));
        }
        assertContains(host.kb("doctor"), "  3 used the profile\nNo problems found.");
    }
}
