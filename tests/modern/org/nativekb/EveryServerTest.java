package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.nativekb.family.Family.BUKKIT_1_12;
import static org.nativekb.family.Family.FOLIA_1_20;
import static org.nativekb.family.Family.NACHO;
import static org.nativekb.family.Family.PAPER_1_12;
import static org.nativekb.family.Family.PAPER_1_16;
import static org.nativekb.family.Family.PAPER_1_19;
import static org.nativekb.family.Family.PAPER_1_20;
import static org.nativekb.family.Family.SPIGOT_1_10;
import static org.nativekb.family.Family.SPIGOT_1_16;
import static org.nativekb.family.Family.SPIGOT_1_21;
import static org.nativekb.family.Family.SPIGOT_1_8;
import static org.nativekb.family.Family.SPORT_PAPER;
import static org.nativekb.family.Family.WIND;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerMoveEvent;
import org.bukkit.plugin.RegisteredListener;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nativekb.family.Family;
import org.nativekb.family.Feature;
import org.nativekb.family.On;
import org.nativekb.host.Bot;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;
import org.nativekb.modern.Arrow;

/** Behaviour that is the same with either hook. */
@On
class EveryServerTest extends FamilyHosted {
    private static final Vector PUSH = new Vector(1, 0, 0);
    private static final String PUSHED = "8000,0,0";

    @BeforeEach
    void enable() {
        // From 1.9 most servers push for a snowball only if the profile has a key for it.
        host.enable(CUSTOM + "    snowball-horizontal: 1.25\n");
        host.run(1);
    }

    @Test
    void theConsoleNamesTheHookAndWhatCannotWork() {
        String console = host.console.read();
        Family family = Family.current();
        assertContains(console, Feature.API_1_20_5.isPresent() ? "Hook: Bukkit's knockback event."
                : "Hook: the velocity event.");
        Map.of("'rod-horizontal' and 'rod-vertical' cannot work", List.of(SPIGOT_1_10),
                "push players only if",
                List.of(SPIGOT_1_21, PAPER_1_20, FOLIA_1_20, PAPER_1_19, PAPER_1_16, SPIGOT_1_16, PAPER_1_12,
                        BUKKIT_1_12),
                "WARNING", List.of())
                .forEach((notice, where) -> assertEquals(where.contains(family), console.contains(notice), console));
    }

    @Test
    void everyKindOfHitGetsTheProfileOnTheGroundAndInTheAir() {
        Mob zombie = new Mob();
        for (boolean isOnGround : List.of(true, false)) {
            victim.onGround = isOnGround;
            attacker.sendSprint(true);
            assertHitGives(CUSTOM_SPRINT);
            assertHitGives(CUSTOM_PLAIN);
            assertShotGives(new Arrow(attacker, 0), CUSTOM_PLAIN);
            assertShotGives(new Arrow(attacker, 2), "0,2800,19600");
            assertShotGives(new Shot(EntityType.SNOWBALL, attacker), CUSTOM_PLAIN);
            zombie.knockbackLevel = 1;
            host.amongEntities(() -> host.game.damage(victim, zombie, DamageCause.ENTITY_ATTACK, 1));
            assertTaskGives(() -> { }, CUSTOM_SPRINT);
        }
        assertEquals((float) (10 + 2 * tokenDamage()), (float) victim.damageTaken);
        assertEquals(List.of(), warnings());
    }

    /** It adds to its push with no event. */
    private void assertMobsHitGives(EntityType type, boolean setsFlagAgain, String packet) {
        Mob mob = new Mob();
        mob.type = type;
        host.amongEntities(() -> {
            host.game.damage(victim, mob, DamageCause.ENTITY_ATTACK, 1);
            victim.velocity = victim.getVelocity().add(PUSH);
            victim.getHandle().velocityChanged |= setsFlagAgain;
        });
        assertTaskGives(() -> { }, packet);
    }

    @Test
    void aGolemsLiftIsReplacedToo() {
        assertMobsHitGives(EntityType.IRON_GOLEM, false, "0,5200,10000");
    }

    @Test
    @On(except = {PAPER_1_12, BUKKIT_1_12, SPIGOT_1_10, SPORT_PAPER, WIND, NACHO, SPIGOT_1_8})
    void aHoglinsThrowIsReplacedToo() {
        assertMobsHitGives(EntityType.HOGLIN, true, CUSTOM_PLAIN);
    }

    @Test
    void aStrongerHitInsideTheWindowAddsNothingToAnUnsentPush() {
        Mob zombie = new Mob();
        host.amongEntities(() -> {
            host.game.damage(victim, zombie, DamageCause.ENTITY_ATTACK, 0.5);
            host.game.land(new Arrow(attacker, 2), victim);
        });
        assertTaskGives(() -> { }, CUSTOM_PLAIN);
        assertEquals(1, victim.damageTaken);
    }

    @Test
    void anArrowsPushLeavesInTheTickOfTheServersOwn() {
        int start = host.tick;
        assertShotGives(new Arrow(attacker, 0), CUSTOM_PLAIN);
        assertEquals(List.of(Feature.GAME_1_16.isPresent() ? start + 1 : start), victim.packetTicks);
    }

    @Test
    void modernSendsAnArrowsPushAfterOneStep() {
        host.game.push = 0.1;
        host.kb("default modern");
        assertShotGives(new Arrow(attacker, 0), "0,2201,1747");
    }

    @Test
    void idlePlayersAndPlainClicksNeedNoTask() {
        // The start of the plugin books a task from the thread of its commands.
        host.awaitCommands();
        // The first click shows that the server sends it at once.
        assertHitGives(CUSTOM_PLAIN);
        int booked = host.getScheduler().booked;
        host.join(5);
        host.run(100);
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(booked, host.getScheduler().booked);
        assertEquals(0, host.getScheduler().waiting());
        assertEquals(0, PlayerMoveEvent.getHandlerList().getRegisteredListeners().length);
    }

    /** A walk of the stack alone takes over 700 bytes. */
    @Test
    void aMobsHitOnAMobCostsNothingUnderServer() {
        List<String> calls = new ArrayList<>();
        InvocationHandler spy = (self, method, arguments) -> {
            calls.add(method.getName());
            return method.invoke(new Mob(), arguments);
        };
        LivingEntity mob = (LivingEntity) Proxy.newProxyInstance(getClass().getClassLoader(),
                new Class<?>[] {LivingEntity.class}, spy);
        EntityDamageEvent event = new EntityDamageByEntityEvent(mob, DamageCause.ENTITY_ATTACK, mob);
        host.kb("default server");
        host.run(1);
        RegisteredListener[] listeners = event.getHandlers().getRegisteredListeners();
        assertTrue(listeners.length > 0);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int hit = 0; hit < 1000; hit++) {
            for (RegisteredListener listener : listeners) {
                listener.callEvent(event);
            }
        }
        long bytesPerHit = (threads.getCurrentThreadAllocatedBytes() - before) / 1000;
        assertEquals(List.of(), calls);
        assertTrue(bytesPerHit < 100, () -> bytesPerHit + " bytes");
    }

    @Test
    void theEditorNeedsSpigotsChat() {
        victim.isOperator = true;
        host.kb(victim, "edit");
        host.run(2);
        host.awaitCommands();
        assertContains(victim.chat, Feature.SPIGOT.isPresent() ? "Editing custom." : "Buttons in chat need Spigot");
    }

    @Test
    void anNpcTakesItsAssignedProfileAndHitDelay() {
        host.kb("default server");
        host.kb("set custom hit-delay 4");
        Bot npc = host.spawnNpc(2);
        service().assign(npc, "custom");
        attacker.click(npc);
        host.run(1);
        assertEquals("0.0,0.25,1.25", npc.velocity.toString());
        host.run(1);
        npc.velocity = new Vector(0, 0, 0);
        attacker.click(npc);
        host.run(1);
        assertEquals("0.0,0.25,1.25", npc.velocity.toString());
    }

    @Test
    void anNpcsSprintHitsGetTheBonusWithNoSprintPacket() {
        Bot npc = host.spawnNpc(0);
        for (int hit = 0; hit < 2; hit++) {
            npc.sprinting = true;
            assertTaskGives(() -> host.game.attack(npc, victim), CUSTOM_SPRINT);
        }
    }

    @Test
    void aDamageCallGetsTheFirstStageUnlessAPushFollows() {
        attacker.sendSprint(true);
        assertTaskGives(() -> victim.damage(1, attacker), CUSTOM_PLAIN);
        assertTaskGives(() -> {
            victim.damage(1, attacker);
            victim.setVelocity(PUSH);
        }, PUSHED);
        assertWhySays("pushed the victim after the hit");
        assertHitGives(CUSTOM_SPRINT);
    }

    /** On 1.8 that event comes after the hit, and from 1.9 before it. */
    @Test
    void aPushInASnowballsOwnEventStaysIfItCameLast() {
        host.events.on(ProjectileHitEvent.class, EventPriority.NORMAL, event -> victim.setVelocity(PUSH));
        assertShotGives(new Shot(EntityType.SNOWBALL, attacker), Feature.GAME_1_9.isPresent() ? CUSTOM_PLAIN : PUSHED);
        assertShotGives(new Arrow(attacker, 0), CUSTOM_PLAIN);
    }

    @Test
    void aPushInTheDeathEventStays() {
        victim.diesOfNextHit = true;
        assertHitGives();
        host.events.on(PlayerDeathEvent.class, EventPriority.NORMAL, event -> victim.setVelocity(PUSH));
        assertHitGives(PUSHED);
        assertWhySays("The victim died");
        // A newer server's own step slows that push before it is sent.
        assertShotGives(new Arrow(attacker, 0), Feature.GAME_1_16.isPresent() ? "4368,-627,0" : PUSHED);
    }

    @Test
    void fireAndClicksInsideTheWindowLeaveAnArrowsPushAlone() {
        host.amongEntities(() -> {
            host.game.land(new Arrow(attacker, 0), victim);
            host.game.damage(victim, null, DamageCause.FIRE_TICK, 1);
        });
        host.run(1);
        attacker.click(victim);
        host.run(20);
        assertEquals(List.of(CUSTOM_PLAIN), victim.packets);
        assertWhySays("Hit: arrow");
    }

    @ParameterizedTest
    @CsvSource({"custom, '0,2000,10000', '0,6000,18000'", "mmc, '0,2897,4240', '0,2897,7067'"})
    void aClickThatTheWindowStopsSpendsNoSprint(String profile, String plain, String sprint) {
        host.kb("default " + profile);
        attacker.click(victim);
        attacker.sendSprint(true);
        host.run(2);
        attacker.click(victim);
        host.run(20);
        assertEquals(List.of(plain), victim.packets);
        assertHitGives(sprint);
    }

    /** With no friction a result does not depend on the hits before, so each packet is one of three. */
    @ParameterizedTest
    @ValueSource(ints = {0, 2, 20})
    void aBrawlSendsOnlyTheProfilesResults(int hitDelay) {
        host.kb("set custom hit-delay " + hitDelay);
        Bot other = host.join(0);
        List<Runnable> actions = List.of(() -> attacker.click(victim), () -> other.click(victim),
                () -> other.sendSprint(true),
                () -> host.amongEntities(() -> host.game.land(new Arrow(attacker, 2), victim)),
                () -> host.amongEntities(() -> host.game.land(new Shot(EntityType.SNOWBALL, other), victim)),
                () -> host.amongEntities(() -> host.game.damage(victim, new Mob(), DamageCause.ENTITY_ATTACK, 1)),
                () -> host.getScheduler().runTask(null, () -> victim.damage(1, attacker)));
        Random random = new Random(hitDelay);
        StringBuilder story = new StringBuilder();
        for (int tick = 0; tick < 400; tick++) {
            random.ints(random.nextInt(4), 0, actions.size()).peek(story::append).forEach(i -> actions.get(i).run());
            story.append(' ');
            host.run(1);
            assertTrue(Set.of(CUSTOM_PLAIN, CUSTOM_SPRINT, "0,2800,19600").containsAll(victim.packets),
                    () -> victim.packets.get(victim.packets.size() - 1) + " after the actions " + story);
        }
        assertTrue(victim.packets.size() > 30);
        assertEquals(List.of(), warnings());
        assertFalse(host.kb("doctor").matches("(?s).*(another plugin|plugin damage|no knockback).*"),
                () -> host.kb("doctor"));
    }

    @Test
    void aBufferInAnotherWorldCostsNoClick() {
        host.write(CUSTOM + "arenas:\n  far: {world: far, profile: mmc}\n");
        assertContains(host.kb("reload"), "1 arena");
        for (int click = 0; click < 10; click++) {
            assertHitGives(CUSTOM_PLAIN);
        }
    }

    @Test
    void aPushInATaskAfterAClickArrivesAfterOurs() {
        attacker.click(victim);
        attacker.sendAction(() -> host.getScheduler().runTask(null, () -> victim.setVelocity(PUSH)));
        host.run(20);
        assertEquals(List.of(CUSTOM_PLAIN, PUSHED), victim.packets);
    }
}
