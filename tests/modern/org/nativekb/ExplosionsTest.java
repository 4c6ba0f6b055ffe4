package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nativekb.family.Family.PAPER;
import static org.nativekb.family.Family.PAPER_1_19;
import static org.nativekb.family.Family.SPIGOT_1_8;
import static org.nativekb.family.Family.WIND;

import io.papermc.paper.event.entity.EntityKnockbackEvent.Cause;
import java.util.List;
import net.minecraft.world.item.enchantment.effects.ExplodeEffect;
import org.bukkit.GameMode;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityExplodeEvent;
import org.bukkit.event.entity.ExplosionPrimeEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

    /** What the explosion packets have added, along z. */
    private double added() {
        return victim.impulses.stream().mapToDouble(Double::doubleValue).sum();
    }

    @Test
    void aProfileWithoutSuchKeysLeavesItAlone() {
        List<String> bare = List.copyOf(explode());
        victim.velocity = Mob.AT_REST;
        host.enable(CUSTOM);
        assertEquals(bare, explode());
        assertWhySays("The profile uses the server's own knockback for this kind of explosion");
        assertEquals(0, ExplosionPrimeEvent.getHandlerList().getRegisteredListeners().length);
    }

    @Test
    void aFixedPushIsOneVelocityAndTheExplosionsPacketAddsNothing() {
        host.enable(BLASTS);
        assertEquals(List.of(BLAST), explode());
        assertWhySays("Hit: fireball from 2.00 blocks");
        host.game.damage(victim, null, DamageCause.FALL, 1);
        host.run(3);
        assertEquals(List.of(BLAST), explode());
        assertEquals(0, added());
        assertWhySays("during the hit delay");
        assertContains(host.kb("doctor"), "Hits since NativeKB started: 2\n  2 used the profile\n");
        assertEquals(0, host.getScheduler().waiting());
    }

    @Test
    void withNoDamageEventItGivesNoMoreThanTheGame() {
        openWindow();
        assertEquals(List.of(), explode());
        double bare = added();
        host.enable(BLASTS);
        openWindow();
        assertEquals(List.of(), explode());
        assertEquals(bare, added(), 1e-6);
        assertWhySays("no safe zone could stop it");
        host.write(CUSTOM + "    explosion-scale: 0.5\n");
        host.kb("reload");
        openWindow();
        assertEquals(List.of(), explode());
        assertEquals(bare / 2, added(), 1e-6);
    }

    @Test
    void aScaleOfOneChangesNothingAndAnotherMultipliesThePacket() {
        List<String> bare = List.copyOf(explode());
        double push = added();
        host.enable(CUSTOM + "    explosion-scale: 1\n");
        victim.velocity = Mob.AT_REST;
        assertEquals(bare, explode());
        assertEquals(push, added(), 1e-12);
        host.write(CUSTOM + "    explosion-scale: 2\n");
        host.kb("reload");
        victim.velocity = Mob.AT_REST;
        assertTrue(zOf(explode().get(0)) > 1.5 * zOf(bare.get(0)));
        assertEquals(2 * push, added(), 1e-6);
        assertContains(host.kb("doctor"), "  2 used the profile\nNo problems found.");
    }

    private static double zOf(String packet) {
        return Double.parseDouble(packet.split(",")[2]);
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
    @On({PAPER, PAPER_1_19, SPIGOT_1_8})
    void aScaledBlastAddsToAFixedOneThatIsStillUnsent() {
        host.enable(CUSTOM + "    fireball-vertical: 0.5001\n    fireball-scale: 0\n    explosion-scale: 1\n");
        Shot skull = new Shot(EntityType.ARROW, attacker);
        skull.y += victim.getEyeHeight();
        skull.land = victim.land;
        // The second gives 1 - 2.574 / 8 along z.
        assertEquals(List.of("0,4000,5426"), play(() -> {
            host.game.explode(fireball, 2, victim);
            host.game.explode(skull, 4, victim);
        }));
        assertEquals(0, added());
    }

    private Shot secondFireball() {
        Shot second = new Shot(EntityType.FIREBALL, attacker);
        second.land = victim.land;
        return second;
    }

    private List<String> explodeTwice() {
        return play(() -> {
            host.game.explode(fireball, 2, victim);
            host.game.explode(secondFireball(), 2, victim);
        });
    }

    @Test
    void twoFixedPushesInOneTickDoNotAddUp() {
        host.enable(BLASTS);
        assertEquals(List.of(BLAST), explodeTwice());
        assertEquals(0, added());
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void twoInOneTickThatAPluginPushesForAreOnePush(boolean isCancelled) {
        host.enable(BLASTS);
        host.events.on(ProjectileHitEvent.class, EventPriority.NORMAL, event -> victim.setVelocity(SIDEWAYS));
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> event.setCancelled(isCancelled));
        assertEquals(List.of(BLAST), explodeTwice());
        assertEquals(List.of(), warnings());
    }

    @Test
    @On({PAPER, PAPER_1_19, SPIGOT_1_8})
    void aScaleOfZeroStopsBothOfTwoInOneTick() {
        host.enable(CUSTOM + "    explosion-scale: 0\n");
        assertEquals(0, zOf(explodeTwice().get(0)));
        assertEquals(0, added());
    }

    @Test
    @On(PAPER)
    void anAnchorIsNoWindCharge() {
        host.enable(CUSTOM + "    wind-charge-vertical: 2\n");
        assertEquals(List.of(), play(() -> game().pushWithEvents(victim, null, Cause.EXPLOSION, SIDEWAYS)));
        assertEquals(List.of("0,16000,0"), play(() -> ExplodeEffect.apply(game(), victim)));
    }

    @Test
    @On(PAPER)
    void noRayIsTracedToAVictimWhoWasMovedFarAway() {
        host.enable(BLASTS);
        victim.land.exposure = Float.NaN;
        play(() -> {
            host.game.damage(victim, fireball, DamageCause.ENTITY_EXPLOSION, 4);
            victim.z = 6000;
            game().pushWithEvents(victim, fireball, Cause.EXPLOSION, SIDEWAYS);
        });
        assertWhySays("0% of the victim");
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

    /** As BedWars1058 f7aa8d3 and BedWars2023 1bc7421 do for a fireball. */
    private void pushAtImpact(Vector push) {
        host.events.on(ProjectileHitEvent.class, EventPriority.NORMAL, event -> {
            victim.setVelocity(push);
            host.game.damage(victim, null, DamageCause.FALL, 1);
        });
        host.events.on(EntityDamageByEntityEvent.class, EventPriority.NORMAL, event -> event.setCancelled(true));
    }

    @Test
    void aPluginsPushAtTheImpactIsReplacedAndTheConsoleSaysSoOnce() {
        host.enable(BLASTS);
        pushAtImpact(SIDEWAYS);
        assertEquals(List.of(BLAST), explode());
        assertEquals(List.of(BLAST), explode());
        assertEquals(1, host.console.read().lines().filter(line -> line.contains("'explosions: server'")).count());
        assertWhySays("The profile's push replaced that.");
        assertContains(host.kb("doctor"), "  2 used the profile\n");
    }

    @Test
    void aPushOfZeroAtTheImpactIsAPushEvenBehindAWall() {
        host.enable(BLASTS);
        pushAtImpact(new Vector(0, 0, 0));
        victim.land.exposure = 0;
        assertEquals(List.of(BLAST), explode());
    }

    /** Eden 2b06677 cancels, deals damage of its own, and pushes. ScreamingBedWars 1882bc8 only pushes. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aPluginsPushInTheDamageEventIsReplaced(boolean isEden) {
        host.enable(BLASTS);
        host.events.on(EntityDamageByEntityEvent.class, EventPriority.HIGHEST, event -> {
            if (isEden) {
                event.setCancelled(true);
                host.game.damage(victim, null, DamageCause.FALL, 1);
            }
            victim.setVelocity(SIDEWAYS);
        });
        assertEquals(List.of(BLAST), explode());
        assertEquals(0, added());
    }

    @Test
    void aPluginThatStopsTheVictimInTheDamageEventIsObeyed() {
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> victim.setVelocity(new Vector(0, 0, 0)));
        List<String> bare = List.copyOf(explode());
        victim.velocity = Mob.AT_REST;
        host.enable(BLASTS);
        assertEquals(bare, explode());
    }

    @Test
    void aLaterPushWins() {
        host.enable(BLASTS);
        host.events.on(EntityExplodeEvent.class, EventPriority.NORMAL,
                event -> victim.sendAction(() -> victim.setVelocity(SIDEWAYS)));
        List<String> packets = explode();
        assertEquals("8000,4000,0", packets.get(packets.size() - 1));
    }

    @Test
    void aMobIsThrownToo() {
        host.enable(BLASTS);
        Mob cow = new Mob();
        cow.z = 1;
        cow.land = victim.land;
        host.getScheduler().runTask(null, () -> host.game.explode(fireball, 2, cow));
        // There the push is written in a task, and one that a task books waits for the next tick. WindSpigot is late.
        host.run(Family.current() == Family.FOLIA_1_20 || Family.current() == WIND ? 2 : 1);
        assertEquals(1.5, cow.velocity.getZ(), 1e-9);
    }

    @Test
    @On(WIND)
    void aTrackerThreadThatSawTheFlagDuringTheDamageSendsNothing() {
        host.enable(BLASTS);
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> {
            victim.setVelocity(SIDEWAYS);
            host.game.sendVelocity(victim, SIDEWAYS);
            game().afterTracker.add(() -> host.game.sendVelocity(victim, SIDEWAYS));
        });
        assertEquals(List.of(BLAST), explode());
    }

    @Test
    @On(WIND)
    void damageThatComesAfterThePushHasLeftSendsNoSecondOne() {
        host.enable(BLASTS);
        host.events.on(ProjectileHitEvent.class, EventPriority.NORMAL, event -> victim.setVelocity(SIDEWAYS));
        assertEquals(List.of(BLAST), play(() -> {
            host.events.fire(new ExplosionPrimeEvent(fireball, 2));
            host.events.fire(new ProjectileHitEvent(fireball, null));
            host.getScheduler().runTaskLater(null, () -> game().afterTracker.add(
                    () -> host.game.blast(fireball, 2, victim)), 2);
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
        play(() -> host.game.blast(attacker, 2, victim));
        play(() -> host.game.blast(attacker, 2, victim));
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
            play(() -> ExplodeEffect.apply(game(), victim));
        }
        assertContains(host.kb("doctor"), "  3 used the profile\nNo problems found.");
    }
}
