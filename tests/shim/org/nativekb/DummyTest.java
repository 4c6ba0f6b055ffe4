package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.minecraft.server.v1_8_R3.NBTTagCompound;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.CreatureSpawnEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.EntityPortalEvent;
import org.bukkit.event.player.PlayerArmorStandManipulateEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.nativekb.host.Land;
import org.nativekb.host.Shot;
import org.nativekb.host.Stand;

class DummyTest extends AdminHostedTest {
    private List<Stand> stands() {
        return host.entities.stream().filter(Stand.class::isInstance).map(Stand.class::cast).toList();
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            host.run(1);
            stands().forEach(Stand::step);
        }
    }

    private Stand place(String profile) {
        admin.kb("dummy " + profile);
        run(3);
        assertEquals(1, stands().size());
        return stands().get(0);
    }

    private String hit(Stand dummy) {
        admin.chat.clear();
        admin.click(dummy);
        run(80);
        return String.join("\n", admin.chat);
    }

    @Test
    void itTakesHitsAsAPlayerDoesAndReturns() {
        // This profile leaves mobs to the server.
        Stand dummy = place("mmc");
        assertIsAsPredicted(hit(dummy), "mmc");
        assertEquals(List.of(2.5, 64.0, "2.64 blocks"), List.of(dummy.z, dummy.y, dummy.name));
        admin.sendSprint(true);
        assertIsAsPredicted(hit(dummy), "mmc sprint");
        assertIsAsPredicted(hit(dummy), "mmc");
        admin.knockbackLevel = 1;
        assertIsAsPredicted(hit(dummy), "mmc knockback 1");
    }

    @Test
    void withNoNameItFollowsItsOwnersProfile() {
        Stand dummy = place("");
        assertIsAsPredicted(hit(dummy), "custom");
        host.kb("default kohi");
        assertIsAsPredicted(hit(dummy), "kohi");
        admin.kb("assign mmc");
        assertIsAsPredicted(hit(dummy), "mmc");
        admin.kb("assign server");
        assertContains(hit(dummy), "uses the server's own knockback for this hit");
    }

    @Test
    void itTakesShotsAndKeepsTheNoDamageWindow() {
        Stand dummy = place("vanilla");
        host.game.land(new Shot(EntityType.ARROW, admin), dummy);
        run(80);
        assertIsAsPredicted(admin.chat, "vanilla");
        for (int tick = 0; tick < 11; tick++) {
            admin.click(dummy);
            run(1);
        }
        run(80);
        assertContains(admin.chat, "vanilla on the dummy, 2 hits: slide");
    }

    @Test
    void nothingHurtsOrDressesItAndOnlyItsOwnerMovesIt() {
        Stand dummy = place("");
        host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> event.setCancelled(false));
        assertFalse(host.game.damage(dummy, null, DamageCause.FIRE_TICK, 100));
        assertFalse(host.game.damage(dummy, attacker, DamageCause.ENTITY_ATTACK, 100));
        assertEquals(0, dummy.velocity.getZ());
        assertTrue(host.events.fire(new PlayerArmorStandManipulateEvent(admin, dummy)).isCancelled());
        assertFalse(host.events.fire(new PlayerArmorStandManipulateEvent(admin, victim)).isCancelled());
        assertTrue(host.events.fire(new EntityPortalEvent(dummy)).isCancelled());
        assertFalse(host.events.fire(new EntityPortalEvent(victim)).isCancelled());
    }

    @Test
    void itComesBackFromAFallAndIsNotPlacedInAWall() {
        admin.land.fill(Land.FLOOR - 1, 4, "AIR", 0);
        Stand dummy = place("");
        assertContains(hit(dummy), "and it fell off.");
        assertEquals(64, dummy.y);
        admin.land.fill(Land.FLOOR, 2, "STONE", 1);
        assertEquals(0, place("").z);
    }

    @Test
    void itIsNeverInASavedWorld() {
        assertFalse(place("").handle.save(new NBTTagCompound()));
        assertTrue(victim.handle.save(new NBTTagCompound()));
    }

    /** As GeneralListener.onCreatureSpawn of Eden 2b06677, which has the first of these priorities. */
    @Test
    void itAloneGetsPastAPluginThatCancelsEverySpawn() {
        for (EventPriority priority : List.of(EventPriority.NORMAL, EventPriority.MONITOR)) {
            host.events.on(CreatureSpawnEvent.class, priority, event -> event.setCancelled(true));
        }
        assertIsAsPredicted(hit(place("mmc")), "mmc");
        assertTrue(host.events.fire(new CreatureSpawnEvent(victim)).isCancelled());
    }

    @Test
    void onlyItsOwnerSeesItAndOthersCanBuildThere() {
        Stand dummy = place("");
        assertTrue(dummy.handle.isShownTo(admin.handle));
        assertFalse(dummy.handle.isShownTo(attacker.handle));
        assertFalse(dummy.handle.isInWayOfBlocks());
    }

    @Test
    void itIsNoTargetWhileSomebodyElsesShotCanReachIt() {
        Stand dummy = place("");
        Shot own = new Shot(EntityType.ARROW, admin);
        own.onGround = false;
        host.entities.add(own);
        assertTrue(dummy.handle.isInteractable());

        Shot other = new Shot(EntityType.ARROW, attacker);
        other.onGround = false;
        other.land = admin.land;
        other.z = -10;
        host.entities.add(other);
        assertTrue(dummy.handle.isInteractable());
        other.velocity = new Vector(0, 0, 12);
        assertFalse(dummy.handle.isInteractable());
        other.onGround = true;
        assertTrue(dummy.handle.isInteractable());
    }

    @Test
    void everyWayOutLeavesNothingBehind() {
        int listeners = countListeners();
        for (Runnable wayOut : List.<Runnable>of(() -> admin.kb("dummy off"), () -> admin.z += 40,
                () -> admin.land = new Land("other"), () -> stands().get(0).remove(), () -> host.quit(admin))) {
            Land land = admin.land;
            place("");
            wayOut.run();
            run(3);
            assertEquals(List.of(), stands());
            assertEquals(listeners, countListeners());
            assertEquals(0, host.getScheduler().waiting());
            admin.land = land;
        }
        host.join(admin);
        place("");
        host.disable();
        assertEquals(List.of(), stands());
    }

    @Test
    void whatCannotBePlacedSaysWhy() {
        assertContains(host.kb("dummy"), "needs a player");
        assertContains(admin.kb("dummy server"), "uses the server's own knockback");
        assertContains(admin.kb("dummy nope"), "no profile");
        assertContains(admin.kb("dummy off"), "You have no dummy");
        admin.flying = true;
        assertContains(admin.kb("dummy"), "Stand on the ground");
        run(3);
        assertEquals(List.of(), stands());
    }
}
