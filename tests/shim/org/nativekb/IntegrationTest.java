package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.viaversion.viaversion.api.Via;
import ga.strikepractice.events.KitDeselectEvent;
import ga.strikepractice.events.KitSelectEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import me.clip.placeholderapi.PlaceholderAPI;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.geysermc.floodgate.api.FloodgateApi;
import org.junit.jupiter.api.Test;
import org.nativekb.host.Bot;
import rip.diamond.practice.event.MatchEndEvent;
import rip.diamond.practice.event.MatchPlayerDeathEvent;
import rip.diamond.practice.event.MatchStartEvent;
import xyz.refinedev.practice.api.BoltAPI;
import xyz.refinedev.practice.api.match.events.core.MatchTerminateEvent;
import xyz.refinedev.practice.api.match.events.player.MatchPlayerSetupEvent;

/** Against the stand-ins in tests/other-plugins. */
class IntegrationTest extends HostedTest {
    private static final String KITS = rules("{kit: combo, profile: custom}", "{kit: sumo, profile: mmc}");

    /** A player on WindSpigot or NachoSpigot. */
    public final class ForkBot extends Bot {
        private String profile;

        ForkBot() {
            super(host);
            z = 2;
        }

        public KitSelectEvent.BattleKit getKnockbackProfile() {
            return profile == null ? null : new KitSelectEvent.BattleKit(profile);
        }
    }

    private static String rules(String... rules) {
        return CUSTOM.replace("default-profile: custom", "default-profile: vanilla") + "rules:\n  - "
                + String.join("\n  - ", rules) + "\n";
    }

    /** {@code start} starts a match with that kit, and returns what ends it. */
    private void assertKitsComeFrom(String plugin, Function<String, Runnable> start) {
        host.enable(KITS);
        for (int order = 0; order < 2; order++) {
            host.events.enablePlugin(plugin, "1");
            if (order == 1) {
                host.enable();
            }
            Runnable end = start.apply("Combo");
            assertHitGives(CUSTOM_PLAIN);
            end.run();
            assertHitGives(VANILLA_PLAIN);
            start.apply("sumo");
            assertHitGives(MMC_PLAIN);
            start.apply("unnamed");
            assertHitGives(VANILLA_PLAIN);
            start.apply("sumo");
            assertContains(host.kb("doctor"), "No problems found");
            host.events.disablePlugin(plugin);
            assertHitGives(VANILLA_PLAIN);
            host.disable();
        }
    }

    private Runnable startInEden(String kit, String knockback) {
        var match = new MatchStartEvent.Match(new MatchStartEvent.Kit(kit, new MatchStartEvent.GameRules(knockback)),
                List.of(attacker, victim));
        host.events.fire(new MatchStartEvent(match));
        return () -> host.events.fire(new MatchEndEvent(match));
    }

    @Test
    void eden() {
        assertKitsComeFrom("Eden", kit -> startInEden(kit, "default"));
        assertKitsComeFrom("Eden", knockback -> startInEden("any", knockback));
    }

    @Test
    void strikePractice() {
        assertKitsComeFrom("StrikePractice", kit -> {
            host.events.fire(new KitSelectEvent(victim, new KitSelectEvent.BattleKit(kit)));
            return () -> host.events.fire(new KitDeselectEvent(victim));
        });
    }

    @Test
    void bolt() {
        assertKitsComeFrom("Retention", knockback -> {
            var match = new MatchPlayerSetupEvent.Match(new MatchPlayerSetupEvent.Kit("any", knockback, "sumo"));
            Bot npc = host.spawnNpc(9);
            host.events.fire(new MatchPlayerSetupEvent(match, new MatchPlayerSetupEvent.MatchPlayer(victim)));
            host.events.fire(new MatchPlayerSetupEvent(match, new MatchPlayerSetupEvent.MatchPlayer(npc)));
            assertEquals("mmc", profileOf(npc));
            return () -> host.events.fire(new MatchTerminateEvent(match));
        });
    }

    @Test
    void neptune() {
        assertKitsComeFrom("Neptune", kit -> {
            var match = new dev.lrxh.api.events.MatchStartEvent.Match(new dev.lrxh.api.events.MatchStartEvent.Kit(kit),
                    List.of(new dev.lrxh.api.events.MatchStartEvent.Participant(victim.uniqueId)));
            host.events.fire(new dev.lrxh.api.events.MatchStartEvent(match));
            return () -> host.events.fire(new dev.lrxh.api.events.MatchEndEvent(match));
        });
    }

    @Test
    void zonePractice() {
        assertKitsComeFrom("ZonePracticePro", kit -> {
            var match = new dev.nandi0813.api.Event.Match.MatchStartEvent.Match(
                    new dev.nandi0813.api.Event.Match.MatchStartEvent.Ladder(kit), List.of(victim));
            host.events.fire(new dev.nandi0813.api.Event.Match.MatchStartEvent(match));
            return () -> host.events.fire(new dev.nandi0813.api.Event.Match.MatchEndEvent(match));
        });
    }

    private void teleport(Bot... players) {
        for (Bot player : players) {
            host.events.fire(new PlayerTeleportEvent(player, player.getLocation()));
        }
    }

    /** Both players are in a combo match, which {@code leave} takes the victim out of. */
    private void assertOnlyTheLeaverLosesTheKit(Runnable leave) {
        teleport(attacker, victim);
        host.run(1);
        assertHitGives(CUSTOM_PLAIN);
        teleport(attacker, victim);
        leave.run();
        host.run(1);
        assertHitGives(VANILLA_PLAIN);
        assertEquals("custom", profileOf(attacker));
        assertContains(host.kb("doctor"), "No problems found");
    }

    private List<Player> startInZonePractice() {
        host.events.enablePlugin("ZonePracticePro", "1");
        host.enable(KITS);
        List<Player> players = new ArrayList<>(List.of(attacker, victim));
        host.events.fire(new dev.nandi0813.api.Event.Match.MatchStartEvent(
                new dev.nandi0813.api.Event.Match.MatchStartEvent.Match(
                        new dev.nandi0813.api.Event.Match.MatchStartEvent.Ladder("combo"), players)));
        return players;
    }

    @Test
    void leavingEarlyInEden() {
        host.events.enablePlugin("Eden", "1");
        host.enable(KITS);
        startInEden("combo", "default");
        assertOnlyTheLeaverLosesTheKit(() -> host.events.fire(new MatchPlayerDeathEvent(victim)));
    }

    @Test
    void aKitsOwnDelayMayEqualAnEarlierProfiles() {
        host.events.enablePlugin("Eden", "1");
        host.enable("profiles: {combo: {hit-delay: 4}}\nrules: [{kit: combo, profile: combo}]");
        victim.maximumNoDamageTicks = 19;
        startInEden("combo", "default");
        host.hit(attacker, victim);
        assertEquals(4, victim.maximumNoDamageTicks);
        host.events.fire(new MatchPlayerDeathEvent(victim));
        victim.maximumNoDamageTicks = 20;
        host.run(20);
        assertEquals(20, victim.maximumNoDamageTicks);
        victim.maximumNoDamageTicks = 4;
        startInEden("unnamed", "default");
        assertEquals(1, host.hit(attacker, victim).size());
        assertEquals(4, victim.maximumNoDamageTicks);
    }

    @Test
    void leavingEarlyInStrikePractice() {
        host.events.enablePlugin("StrikePractice", "1");
        host.enable(KITS);
        for (Bot player : List.of(attacker, victim)) {
            host.events.fire(new KitSelectEvent(player, new KitSelectEvent.BattleKit("combo")));
        }
        assertOnlyTheLeaverLosesTheKit(() -> host.events.fire(new KitDeselectEvent(victim)));
    }

    @Test
    void leavingEarlyInBolt() {
        host.events.enablePlugin("Bolt", "1");
        host.enable(KITS);
        var match = new MatchPlayerSetupEvent.Match(new MatchPlayerSetupEvent.Kit("any", "combo", "sumo"));
        Bot npc = host.spawnNpc(9);
        for (Bot player : List.of(attacker, victim, npc)) {
            host.events.fire(new MatchPlayerSetupEvent(match, new MatchPlayerSetupEvent.MatchPlayer(player)));
        }
        BoltAPI.MATCHES.put(attacker.uniqueId, match.getMatchId());
        BoltAPI.MATCHES.put(victim.uniqueId, match.getMatchId());
        teleport(npc);
        assertOnlyTheLeaverLosesTheKit(() -> BoltAPI.MATCHES.remove(victim.uniqueId));
        assertEquals("mmc", profileOf(npc));
    }

    @Test
    void leavingEarlyInNeptune() {
        host.events.enablePlugin("Neptune", "1");
        host.enable(KITS);
        var leaver = new dev.lrxh.api.events.MatchStartEvent.Participant(victim.uniqueId);
        var start = new dev.lrxh.api.events.MatchStartEvent(new dev.lrxh.api.events.MatchStartEvent.Match(
                new dev.lrxh.api.events.MatchStartEvent.Kit("combo"),
                List.of(leaver, new dev.lrxh.api.events.MatchStartEvent.Participant(attacker.uniqueId))));
        host.events.fire(start);
        assertOnlyTheLeaverLosesTheKit(() -> leaver.left = true);
        // One who left during the countdown never gets the kit.
        host.events.fire(start);
        assertHitGives(VANILLA_PLAIN);
        leaver.left = false;
        host.events.fire(start);
        assertOnlyTheLeaverLosesTheKit(() -> leaver.disconnected = true);
    }

    @Test
    void leavingEarlyInZonePractice() {
        List<Player> players = startInZonePractice();
        assertOnlyTheLeaverLosesTheKit(() -> players.remove(victim));
    }

    @Test
    void leavingKeepsAKitThatWasSetSince() {
        startInZonePractice().remove(victim);
        service().setKit(victim, "sumo");
        teleport(victim);
        host.run(1);
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void allTeleportsOfATickShareOneTask() {
        startInZonePractice();
        int before = host.getScheduler().booked;
        teleport(attacker, victim, attacker);
        host.run(5);
        assertEquals(before + 1, host.getScheduler().booked);
    }

    @Test
    void theLateEndOfAnOlderMatchLeavesTheNewKit() {
        host.events.enablePlugin("Eden", "1");
        host.enable(KITS);
        Runnable endOlder = startInEden("sumo", "default");
        startInEden("combo", "default");
        endOlder.run();
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void aForksProfileIsAKitUntilItsMatchEnds() {
        ForkBot player = new ForkBot();
        victim = host.join(player);
        host.events.enablePlugin("Eden", "1");
        host.enable(KITS);
        assertHitGives(VANILLA_PLAIN);
        player.profile = "combo";
        assertHitGives(CUSTOM_PLAIN);
        startInEden("any", "combo").run();
        assertHitGives(VANILLA_PLAIN);
        startInEden("unnamed", "default");
        assertHitGives(VANILLA_PLAIN);
        player.profile = "sumo";
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void aFailureInOnePluginIsOneWarning() {
        host.events.enablePlugin("ZonePracticePro", "1");
        host.events.enablePlugin("Eden", "1");
        host.enable(KITS);
        for (int match = 0; match < 2; match++) {
            host.events.fire(new dev.nandi0813.api.Event.Match.MatchStartEvent("a match of another version"));
        }
        assertEquals(2, host.console.read().split("could not work with ZonePracticePro .it has no String.get").length);
        startInEden("combo", "default");
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void worldGuard() {
        host.enable(rules("{worldguard: West, profile: custom}"));
        for (String version : List.of("6.2", "7.0.9")) {
            host.events.enablePlugin("WorldGuard", version);
            victim.x = attacker.x = -5;
            assertHitGives(CUSTOM_PLAIN);
            victim.x = attacker.x = 5;
            assertHitGives(VANILLA_PLAIN);
            host.events.disablePlugin("WorldGuard");
        }
    }

    @Test
    void viaVersionAndFloodgate() {
        host.events.enablePlugin("ViaVersion", "5.2.1");
        host.events.enablePlugin("floodgate", "2.2");
        host.enable(rules("{client: 1.9+, profile: mmc}", "{client: bedrock, profile: custom}"));
        assertHitGives(VANILLA_PLAIN);
        Via.PROTOCOLS.put(victim.uniqueId, 47);
        assertHitGives(VANILLA_PLAIN);
        Via.PROTOCOLS.put(victim.uniqueId, 107);
        assertHitGives(MMC_PLAIN);
        FloodgateApi.PLAYERS.add(victim.uniqueId);
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void placeholdersBothWays() {
        host.enable(rules("{placeholder: '%test_rank%', equals: ['1,000', VIP], profile: custom}",
                "{placeholder: '%loop_profile%', equals: mmc, profile: mmc}"));
        host.events.enablePlugin("PlaceholderAPI", "2.11.6");
        PlaceholderAPI.EXPANSIONS.put("loop", PlaceholderAPI.EXPANSIONS.get("nativekb"));
        assertHitGives(VANILLA_PLAIN);
        assertContains(host.console.read(), "PlaceholderAPI gave no value for %test_rank%");
        PlaceholderAPI.EXPANSIONS.put("test", (player, name) -> player == victim ? "\u00A76\u00A7lvip" : "1");
        assertHitGives(CUSTOM_PLAIN);
        Function<String, String> ours = name -> PlaceholderAPI.setPlaceholders(victim, "%nativekb_" + name + "%");
        assertEquals(List.of("custom", "rule 1 (knockback.yml:10): %test_rank% equals 1,000 or VIP", "1.25", "1",
                "none", "vanilla", "", "%nativekb_nothing%"), List.of("profile", "rule", "horizontal",
                "horizontal_extra", "hit-delay", "algorithm", "kit", "nothing").stream().map(ours).toList());
        PlaceholderAPI.EXPANSIONS.put("test", (player, name) -> {
            throw new IllegalStateException("${jndi:a}");
        });
        assertHitGives(VANILLA_PLAIN);
        String log = host.console.read();
        assertContains(log, "could not work with PlaceholderAPI (java.lang.IllegalStateException)");
        assertFalse(log.contains("jndi"), log);
        host.disable();
        assertFalse(PlaceholderAPI.EXPANSIONS.containsKey("nativekb"));
    }
}
