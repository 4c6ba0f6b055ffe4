package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.viaversion.viaversion.api.Via;
import dev.nandi0813.practice.manager.fight.event.EventManager;
import dev.nandi0813.practice.manager.fight.ffa.FFAManager;
import dev.nandi0813.practice.manager.ladder.LadderManager;
import dev.nandi0813.practice.manager.profile.ProfileManager;
import ga.strikepractice.StrikePractice;
import ga.strikepractice.events.KitSelectEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import kernitus.plugin.OldCombatMechanics.utilities.storage.PlayerStorage;
import me.clip.placeholderapi.PlaceholderAPI;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.geysermc.floodgate.api.FloodgateApi;
import org.junit.jupiter.api.AfterEach;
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
    private static final String LONG_DELAY =
            "profiles: {combo: {hit-delay: 100}}\nrules: [{kit: combo, profile: combo}]";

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

    @AfterEach
    void forgetLadders() {
        LadderManager.getInstance().getLadders().clear();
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
            StrikePractice.giveKit(host.events, victim, kit);
            return () -> StrikePractice.takeKit(host.events, victim);
        });
    }

    /** A hit under the kit starts a long window, and {@code end} must shorten it with no further hit. */
    private void assertDelayEndsWith(Runnable end) {
        host.hit(attacker, victim);
        assertTrue(victim.getNoDamageTicks() > 30);
        end.run();
        host.run(2);
        assertTrue(victim.getNoDamageTicks() <= 20);
        host.run(20);
    }

    @Test
    void strikePracticeIsAskedAfterItsEvents() {
        host.events.enablePlugin("StrikePractice", "1");
        host.enable(LONG_DELAY);
        StrikePractice.giveKit(host.events, victim, "combo");
        assertDelayEndsWith(() -> StrikePractice.takeKit(host.events, victim));
    }

    @Test
    void onlyANewAnswerReplacesAKitThatWasSetSince() {
        host.events.enablePlugin("StrikePractice", "1");
        StrikePractice.giveKit(host.events, victim, "combo");
        host.enable(KITS);
        assertHitGives(CUSTOM_PLAIN);
        service().setKit(victim, "sumo");
        assertHitGives(MMC_PLAIN);
        StrikePractice.takeKit(host.events, victim);
        assertHitGives(MMC_PLAIN);
        StrikePractice.giveKit(host.events, victim, "combo");
        assertHitGives(CUSTOM_PLAIN);
    }

    private static MatchPlayerSetupEvent.Match boltMatch(String knockback, Bot... players) {
        var match = new MatchPlayerSetupEvent.Match(new MatchPlayerSetupEvent.Kit("any", knockback, "sumo"));
        match.getPlayers().addAll(List.of(players));
        return match;
    }

    private void setUpInBolt(MatchPlayerSetupEvent.Match match, Bot player) {
        host.events.fire(new MatchPlayerSetupEvent(match, new MatchPlayerSetupEvent.MatchPlayer(player)));
    }

    @Test
    void boltWithNoEventAtAll() {
        assertKitsComeFrom("Retention", knockback -> {
            BoltAPI.MATCHES.put(victim, boltMatch(knockback, victim));
            return () -> BoltAPI.MATCHES.remove(victim);
        });
    }

    @Test
    void boltWithItsEventsFirstOrLast() {
        host.events.enablePlugin("Bolt", "1");
        host.enable(LONG_DELAY);
        var first = boltMatch("combo", victim);
        setUpInBolt(first, victim);
        BoltAPI.MATCHES.put(victim, first);
        assertDelayEndsWith(() -> {
            host.events.fire(new MatchTerminateEvent(first));
            BoltAPI.MATCHES.remove(victim);
        });
        var second = boltMatch("combo", victim);
        BoltAPI.MATCHES.put(victim, second);
        setUpInBolt(second, victim);
        host.events.fire(new MatchTerminateEvent(first));
        assertDelayEndsWith(() -> {
            BoltAPI.MATCHES.remove(victim);
            teleport(victim);
        });
    }

    @Test
    void boltsBotsAndSpectators() {
        host.events.enablePlugin("Bolt", "1");
        host.enable(KITS);
        Bot npc = host.spawnNpc(9);
        var match = boltMatch("combo", attacker, npc);
        BoltAPI.MATCHES.put(victim, match);
        setUpInBolt(match, npc);
        assertEquals(List.of("mmc", "vanilla"), List.of(profileOf(npc), profileOf(victim)));
        host.events.fire(new MatchTerminateEvent(match));
        assertEquals("vanilla", profileOf(npc));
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

    @Test
    void zonePracticesFfaArenas() {
        assertKitsComeFrom("ZonePracticePro", ladder -> {
            FFAManager.choose(host.events, victim, ladder);
            return () -> FFAManager.leave(host.events, victim);
        });
        host.events.enablePlugin("ZonePracticePro", "1");
        host.enable(LONG_DELAY);
        FFAManager.choose(host.events, victim, "combo");
        assertContains(host.kb("kit Vic"), "combo");
        assertDelayEndsWith(() -> FFAManager.leave(host.events, victim));
    }

    @Test
    void zonePracticesEvents() {
        host.events.enablePlugin("ZonePracticePro", "1");
        host.enable(KITS);
        EventManager.join(host.events, victim, EventManager.Type.SUMO);
        assertHitGives(VANILLA_PLAIN);
        ProfileManager.setStatus(host.events, victim, "EVENT");
        assertHitGives(MMC_PLAIN);
        EventManager.knockOut(host.events, victim);
        assertHitGives(VANILLA_PLAIN);
    }

    @Test
    void aLaddersOwnKnockbackIsReportedUntilItIsMended() {
        var ladder = new dev.nandi0813.api.Event.Match.MatchStartEvent.Ladder("Boxing");
        ladder.knockback = "NORMAL";
        LadderManager.getInstance().getLadders().add(ladder);
        String advice = "write 'knockback: DEFAULT' in plugins/ZonePracticePro/ladders/boxing.yml";
        startInZonePractice();
        assertContains(warnings(), advice);
        assertContains(host.kb("doctor"), advice);
        ladder.enabled = false;
        assertContains(host.kb("doctor"), "No problems found");
        ladder.enabled = true;
        ladder.knockback = "DEFAULT";
        assertContains(host.kb("doctor"), "No problems found");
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
    void leavingEarlyInStrikePractice() {
        host.events.enablePlugin("StrikePractice", "1");
        host.enable(KITS);
        for (Bot player : List.of(attacker, victim)) {
            StrikePractice.giveKit(host.events, player, "combo");
        }
        assertOnlyTheLeaverLosesTheKit(() -> StrikePractice.takeKit(host.events, victim));
    }

    @Test
    void leavingEarlyInBolt() {
        host.events.enablePlugin("Bolt", "1");
        host.enable(KITS);
        var match = boltMatch("combo", attacker, victim);
        BoltAPI.MATCHES.put(attacker, match);
        BoltAPI.MATCHES.put(victim, match);
        assertOnlyTheLeaverLosesTheKit(() -> BoltAPI.MATCHES.remove(victim));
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
    void rangesOfClients() {
        host.enable(rules("{client: 1.9-1.20.4, profile: mmc}", "{client: 1.20.5+, profile: custom}"));
        assertContains(host.kb("doctor"), "rule 1 and 1 more cannot match, because ViaVersion");
        host.events.enablePlugin("ViaVersion", "5.2.1");
        assertContains(host.kb("doctor"), "No problems found");
        Via.PROTOCOLS.put(victim.uniqueId, 765);
        assertHitGives(MMC_PLAIN);
        assertWhySays("client '1.20.3-1.20.4'");
        for (int protocol : List.of(766, 9999)) {
            Via.PROTOCOLS.put(victim.uniqueId, protocol);
            assertHitGives(CUSTOM_PLAIN);
        }
    }

    @Test
    void combatModes() {
        host.enable(rules("{combat-mode: New, profile: custom}", "{combat-mode: olld, profile: mmc}"));
        host.events.enablePlugin("OldCombatMechanics", "1.12.1");
        assertContains(host.kb("doctor"), "rule 1 and 1 more cannot match, because OldCombatMechanics 2.0 or newer");
        host.events.enablePlugin("OldCombatMechanics", "2.5.1");
        assertContains(host.kb("doctor"), "OldCombatMechanics has no such modeset. Did you mean 'old'?");
        assertHitGives(VANILLA_PLAIN);
        PlayerStorage.setMode(null, attacker, "new");
        assertHitGives(VANILLA_PLAIN);
        PlayerStorage.setMode(null, victim, "new");
        assertHitGives(CUSTOM_PLAIN);
        assertWhySays("combat-mode 'new'");
        assertEquals(List.of("combat-mode"), host.complete(host.console, "rule add mmc com"));
        assertEquals(List.of("old"), host.complete(host.console, "rule add mmc combat-mode o"));
        host.kb("rule add mmc combat-mode old");
        PlayerStorage.setMode(null, victim, "old");
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void aModesDelayEndsWithTheMode() {
        host.events.enablePlugin("OldCombatMechanics", "2.5.1");
        host.enable(LONG_DELAY.replace("kit: combo", "combat-mode: old"));
        PlayerStorage.setMode(host.events, victim, "old");
        assertDelayEndsWith(() -> PlayerStorage.setMode(host.events, victim, "new"));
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
