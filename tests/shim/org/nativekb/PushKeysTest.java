package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.player.PlayerFishEvent;
import org.bukkit.util.Vector;
import org.junit.jupiter.api.Test;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

/** The keys whose facts the plugin has to gather: each changes what a player is sent. */
class PushKeysTest extends HostedTest {
    /** Each is "scene | key: value", and then the keys that it needs beside it. */
    private static final List<String> CASES = Stream.concat(Stream.of(
            "aimed off | facing-share: 0.5",
            "own arrow | same-spot-yaw: 90",
            "after a sprint | sprint-memory: 5",
            "enchanted | enchantment-hits: sprint",
            "head-on | victim-sprint-toward: 2",
            "chase | victim-sprint-away: 2",
            "far | long-range-loss: 0.2",
            "far | long-range-start: 2 | long-range-loss: 0.2",
            "far | long-range-min: 0.9 | long-range-loss: 0.2",
            "far | long-range-hits: sprint | long-range-loss: 0.2",
            "falling | falling-friction: 4",
            "falling | falling-vertical-extra: 0.1",
            "falling | falling-speed: 2 | falling-friction: 4",
            "falling | vertical-snap: 0.3",
            "combo | compound: on",
            "ARROW | projectile-vertical-limit: 0.1",
            "ARROW | punch-direction: push",
            "own arrow | self-horizontal: 1",
            "own arrow | self-vertical: 1",
            "own arrow | self-direction: facing",
            "own arrow | self-arrow-direction: facing",
            "own arrow | bow-boost: off",
            "ARROW | arrows: server | projectile-horizontal: 1",
            "SNOWBALL | snowballs: server | projectile-horizontal: 1",
            "EGG | eggs: server | projectile-horizontal: 1",
            "ENDER_PEARL | pearls: server | projectile-horizontal: 1",
            "FISHING_HOOK | rods: server | projectile-horizontal: 1",
            "reel | rod-pull: on",
            "sweep | sweep: off",
            "sweep | sweep-horizontal: 2",
            "sweep | sweep-vertical: 2",
            "sweep | sweep-scale: 2",
            "FIREBALL | fireballs: server | explosion-vertical: 1",
            "PRIMED_TNT | tnt: server | explosion-vertical: 1",
            "ENDER_CRYSTAL | crystals: server | explosion-vertical: 1",
            "WIND_CHARGE | wind-charges: server | explosion-vertical: 1",
            "CREEPER | explosions: server | explosion-vertical: 1",
            "own FIREBALL | self-explosion-direction: facing | explosion-horizontal: 1",
            "from above | explosion-direction: tilted | explosion-horizontal: 1",
            "from above | explosion-aim-height: 1 | explosion-horizontal: 1, explosion-direction: tilted",
            "from above | explosion-downward: 0.5 | explosion-vertical: 1, explosion-direction: radial",
            "FIREBALL | explosion-hit: on | explosion-scale: 1",
            "struck | fireball-direct-min: 0.9 | explosion-vertical: 1"),
            Map.of("FIREBALL", "fireball", "PRIMED_TNT", "tnt", "ENDER_CRYSTAL", "crystal", "CREEPER", "explosion",
                    "WIND_CHARGE", "wind-charge", "own CREEPER", "self-explosion", "own FIREBALL", "self-fireball",
                    "own PRIMED_TNT", "self-tnt", "own ENDER_CRYSTAL", "self-crystal",
                    "own WIND_CHARGE", "self-wind-charge")
                    .entrySet().stream().flatMap(kind -> Stream.of("horizontal", "vertical", "scale")
                            .map(part -> kind.getKey() + " | " + kind.getValue() + "-" + part + ": 2"))).toList();

    /** With those that 1.8 has no use for, which the tests of newer servers play. */
    static final Set<String> KEYS = Stream.concat(CASES.stream().map(each -> each.split(" \\| |:")[1]),
            Stream.of("mace-wave-horizontal", "mace-wave-vertical", "mace-wave-scale", "attack-cooldown"))
            .collect(Collectors.toSet());

    @Test
    void eachKeyChangesItsScene() {
        host.enable();
        for (String each : CASES) {
            String[] parts = (each + " | friction: 2").split(" \\| ");
            String without = play(parts[0], parts[2]);
            assertEquals(without, play(parts[0], parts[2]), each);
            assertNotEquals(without, play(parts[0], parts[2] + ", " + parts[1]), each);
        }
    }

    @Test
    void aSprintIsRememberedForThatManyTicks() {
        host.enable("default-profile: minemen");
        for (int ticksAgo : new int[] {5, 6}) {
            attacker.sendSprint(true);
            host.run(1);
            attacker.sendSprint(false);
            host.run(ticksAgo - 1);
            assertHitGives(ticksAgo == 5 ? "0,2891,6835" : "0,2891,4219");
        }
    }

    @Test
    void onlyAVictimOfACompoundingProfileHasATaskAndOnlyForAWhile() {
        host.enable("default-profile: vanilla-1.7");
        assertHitGives(VANILLA_PLAIN);
        assertEquals(1, host.getScheduler().waiting());
        host.run(45);
        assertEquals(0, host.getScheduler().waiting());
        host.kb("assign Vic vanilla");
        assertHitGives(VANILLA_PLAIN);
        assertEquals(0, host.getScheduler().waiting());
    }

    private String play(String scene, String keys) {
        host.write("default-profile: p\nprofiles: {base: {same-spot-yaw: 0}, p: {extends: base, " + keys + "}}");
        host.kb("reload");
        attacker.sendSprint(false);
        victim.sendSprint(false);
        host.run(70);
        attacker.yaw = 0;
        attacker.knockbackLevel = 0;
        victim.yaw = 170;
        victim.z = 2;
        victim.onGround = true;
        victim.velocity = Mob.AT_REST;
        victim.packets.clear();
        List<Object> seen = new ArrayList<>();
        if (!playPush(scene, seen)) {
            playMelee(scene);
        }
        host.run(20);
        return victim.packets + " " + seen;
    }

    private void playMelee(String scene) {
        switch (scene) {
            case "aimed off" -> attacker.yaw = 45;
            case "enchanted" -> attacker.knockbackLevel = 1;
            case "far" -> victim.z = 4;
            case "falling" -> {
                victim.onGround = false;
                victim.velocity = new Vector(0, -0.6, 0);
            }
            case "after a sprint" -> {
                attacker.sendSprint(true);
                attacker.sendSprint(false);
            }
            case "combo" -> {
                attacker.click(victim);
                victim.onGround = false;
                host.run(10);
            }
            default -> {
                victim.yaw = "chase".equals(scene) ? 0 : 180;
                victim.sendSprint(true);
                attacker.sendSprint(true);
            }
        }
        attacker.click(victim);
    }

    private boolean playPush(String scene, List<Object> seen) {
        String kind = scene.replace("own ", "");
        boolean isType = Character.isUpperCase(kind.charAt(0));
        Shot shot = new Shot(isType ? EntityType.valueOf(kind) : EntityType.FIREBALL,
                scene.startsWith("own") ? victim : attacker);
        switch (scene) {
            case "own arrow", "ARROW", "SNOWBALL", "EGG", "ENDER_PEARL", "FISHING_HOOK" -> {
                shot.type = isType ? shot.type : EntityType.ARROW;
                shot.punch = shot.type == EntityType.ARROW ? 1 : 0;
                shot.velocity = new Vector(1, 0, 1);
                host.game.land(shot, victim);
            }
            case "reel" -> {
                seen.add(host.events.fire(new PlayerFishEvent(attacker, victim, shot,
                        PlayerFishEvent.State.CAUGHT_ENTITY)).isCancelled());
                seen.add(shot.isRemoved);
            }
            case "sweep" -> host.game.damage(victim, attacker, DamageCause.ENTITY_SWEEP_ATTACK, 1);
            default -> {
                if (!isType && !List.of("struck", "from above").contains(scene)) {
                    return false;
                }
                shot.y += "from above".equals(scene) ? 2 : 0;
                if ("struck".equals(scene)) {
                    host.game.damage(victim, shot, DamageCause.PROJECTILE, 6);
                }
                host.game.explode(shot, 2, victim);
            }
        }
        return true;
    }
}
