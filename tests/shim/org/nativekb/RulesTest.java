package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class RulesTest extends HostedTest {
    private static final String PROFILES = CUSTOM.replace("default-profile: custom", "default-profile: vanilla")
            + "  quick: {extends: custom, hit-delay: 4}\n  patient: {extends: custom, attack-buffer: 2}\n";

    private void enableWith(String... rules) {
        host.enable(PROFILES + "rules:\n  - " + String.join("\n  - ", rules) + "\n");
    }

    @Test
    void anAssignmentComesFirstThenRulesThenArenas() {
        host.enable(PROFILES + "rules:\n  - {kit: [a, b], profile: custom}\n"
                + "arenas:\n  w: {world: world, profile: mmc}\n");
        assertHitGives(MMC_PLAIN);
        assertContains(host.kb("kit Vic B"), "Set the kit of Vic to B.");
        assertHitGives(CUSTOM_PLAIN);
        assertContains(host.kb("why Vic"), "Profile custom: rule 1 (knockback.yml:12): kit a or b");
        assertContains(host.kb("kit Vic"), "Vic has the kit B.");
        host.kb("assign Vic vanilla");
        assertHitGives(VANILLA_PLAIN);
        host.kb("clear Vic");
        assertHitGives(CUSTOM_PLAIN);
        host.kb("kit Vic none");
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void factsThatWereSeenBeforeAReloadGetTheNewRules() {
        enableWith("{world: world, profile: custom}");
        assertHitGives(CUSTOM_PLAIN);
        host.write(PROFILES + "rules:\n  - {world: world, profile: mmc}\n");
        host.kb("reload");
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void effectsAreTheVictimsAndItemsTheAttackers() {
        enableWith("{effect: haste, world: world, profile: custom}", "{item: wooden_sword, profile: mmc}");
        attacker.effects.add("FAST_DIGGING");
        victim.heldItem = "WOOD_SWORD";
        assertHitGives(VANILLA_PLAIN);
        assertContains(host.kb("why Vic"), "The rules checked: world 'world', item 'AIR'");
        attacker.heldItem = "WOOD_SWORD";
        assertHitGives(MMC_PLAIN);
        victim.effects.addAll(List.of("SPEED", "FAST_DIGGING"));
        assertHitGives(CUSTOM_PLAIN);
        victim.world = "other";
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void aPermissionMustHaveBeenGiven() {
        host.events.forOperators.add("kb.staff");
        enableWith("{permission: [kb.vip, kb.staff], profile: custom}");
        victim.isOperator = true;
        assertHitGives(VANILLA_PLAIN);
        victim.permissions.add("*");
        assertHitGives(VANILLA_PLAIN);
        for (String given : List.of("kb.vip", "kb.staff")) {
            victim.permissions.add(given);
            assertHitGives(CUSTOM_PLAIN);
            victim.permissions.remove(given);
        }
    }

    @Test
    void clientsAreKnownWithNoOtherPlugin() {
        enableWith("{client: bedrock, profile: custom}", "{client: 1.8, profile: mmc}");
        assertHitGives(MMC_PLAIN);
        victim.uniqueId = new UUID(0, 7);
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void theHitDelayEndsWithTheKit() {
        enableWith("{kit: combo, profile: quick}");
        service().setKit(victim, "\u00A7cCombo");
        assertEquals(2, hitsFromClicksTwoTicksApart());
        assertTrue(service().clearKit(victim));
        assertFalse(service().clearKit(victim));
        assertEquals(1, hitsFromClicksTwoTicksApart());
    }

    private int hitsFromClicksTwoTicksApart() {
        attacker.click(victim);
        victim.packets.clear();
        host.run(2);
        attacker.click(victim);
        host.run(20);
        return victim.packets.size();
    }

    @Test
    void theAttackBufferFollowsTheAttackersItem() {
        enableWith("{item: stick, profile: patient}");
        for (String item : List.of("AIR", "STICK")) {
            attacker.heldItem = item;
            victim.packets.clear();
            attacker.click(victim);
            host.run(9);
            attacker.click(victim);
            host.run(30);
            assertEquals("STICK".equals(item) ? 2 : 1, victim.packets.size(), item);
        }
    }

    @Test
    void anotherThreadGetsTheFactsOfItsCallBefore() {
        enableWith("{kit: a, profile: mmc}", "{effect: speed, profile: custom}");
        victim.effects.add("SPEED");
        assertEquals("custom", profileOf(victim));
        CompletableFuture.supplyAsync(() -> profileOf(victim)).join();
        host.run(1);
        assertEquals("custom", CompletableFuture.supplyAsync(() -> profileOf(victim)).join());
        service().setKit(victim, "a");
        assertEquals("mmc", CompletableFuture.supplyAsync(() -> profileOf(victim)).join());
    }

    @Test
    void rulesAreEditedFromTheConsole() throws IOException {
        host.enable(PROFILES);
        host.kb("kit Vic nodebuff");
        assertContains(host.kb("rule list"), "There are no rules");
        assertContains(host.kb("rule add custom kit nodebuff, debuff"), "Added rule 1: profile 'custom'");
        assertHitGives(CUSTOM_PLAIN);
        assertContains(host.kb("rule add mmc world world position 1"), "Added rule 1");
        assertHitGives(MMC_PLAIN);
        assertContains(host.kb("rule add mmc worldguard pit"), "WorldGuard is not running");
        assertContains(host.kb("list"), "2: profile custom, kit nodebuff or debuff");
        assertContains(host.kb("rule remove 1"), "Removed rule 1");
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(PROFILES + "rules:\n  - {kit: [nodebuff, debuff], profile: custom}\n"
                + "  - {worldguard: pit, profile: mmc}\n", readConfig());
        assertContains(host.kb("undo"), "Added rule 1: profile 'mmc' for 'world world'.");
        assertHitGives(MMC_PLAIN);
        assertEquals(List.of("custom"), host.complete(host.console, "rule add cu"));
        assertEquals(List.of("effect", "equals"), host.complete(host.console, "rule add custom e"));
        host.write(PROFILES);
        assertContains(host.kb("reload"), "Removed rule 2: profile 'custom' for 'kit nodebuff or debuff'.");
        assertHitGives(VANILLA_PLAIN);
    }

    @Test
    void rulesThatCannotMatchAreReported() {
        enableWith("{kit: a, profile: mmc}", "{kit: a, item: stick, profile: custom}", "{client: 1.9+, profile: mmc}",
                "{placeholder: '%a_b%', equals: c, profile: mmc}", "{world: gone, profile: mmc}");
        host.run(1);
        for (String text : List.of(host.console.read(), host.kb("reload"), host.kb("doctor"))) {
            assertContains(text, "rule 2 never applies");
            assertContains(text, "rule 1 and 1 more cannot match, because no supported practice plugin");
            assertContains(text, "rule 3 cannot match, because ViaVersion");
            assertContains(text, "rule 4 cannot match, because PlaceholderAPI");
            assertContains(text, "rule 5 matches no loaded world");
            assertFalse(text.contains("No problem"), text);
        }
    }

    @Test
    void severalPlayersAreAssignedTogetherOrNotAtAll() {
        host.enable(PROFILES);
        attacker.name = "Att";
        assertContains(host.kb("assign Vic Nobody mmc"), "No player named Nobody");
        assertEquals("vanilla", profileOf(victim));
        assertContains(host.kb("assign Vic, Att mmc"), "to Vic, Att.");
        assertEquals(List.of("mmc", "mmc"), List.of(profileOf(attacker), profileOf(victim)));
        host.kb("assign * custom");
        assertEquals(List.of("custom", "custom"), List.of(profileOf(attacker), profileOf(victim)));
        host.kb("clear *");
        assertContains(host.kb("clear *"), "have no assigned profile");
    }

    @Test
    void assignmentsAndKitsSurviveTheServersReload() {
        enableWith("{kit: a, profile: mmc}");
        host.kb("assign Vic custom");
        service().setKit(attacker, "a");
        host.disable();
        host.enable();
        assertHitGives(CUSTOM_PLAIN);
        assertEquals("mmc", profileOf(attacker));
        host.kb("clear Vic");
        host.disable();
        host.enable();
        assertEquals(Optional.empty(), service().getAssignment(victim));
    }
}
