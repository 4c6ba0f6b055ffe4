package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.nativekb.host.Host;

/** What crosses the bridge arrives in the right fields, whatever the words in it. */
class TypedDataTest {
    private static final String HIDDEN = """
            arenas:
              a: {world: w, profile: mmc}
              b: {world: w, profile: mmc}
            rules:
              - {kit: k, profile: mmc}
              - {kit: k, profile: kohi}
            """;

    private final List<AutoCloseable> opened = new ArrayList<>();

    private Configuration load(String yaml) throws Exception {
        LoadedFile file = Engine.start(Loaded.FOLDER, Host.pluginVersion()).load("kb.yml", Utf8.bytes(yaml));
        file.prepareRules();
        Configuration view = file.open();
        opened.addAll(List.of(view, file));
        return view;
    }

    @AfterEach
    void close() throws Exception {
        for (AutoCloseable each : opened) {
            each.close();
        }
    }

    private static List<String> fieldsOf(List<Problem> problems) {
        return problems.stream().map(one -> one.severity + " " + one.code + " " + one.line + ":" + one.column).toList();
    }

    @Test
    void aProblemHasASeverityACodeAndAPosition() throws Exception {
        Configuration view = load(HIDDEN);
        List<Problem> warnings = view.file().warnings();
        assertEquals(List.of("WARNING HIDDEN_ARENA 3:3", "WARNING HIDDEN_RULE 6:5"), fieldsOf(warnings));
        assertTrue(warnings.get(1).text.startsWith("kb.yml:6:5: warning: rule 2 never applies"));
        assertEquals(List.of("WARNING UNMATCHED_ARENA 2:3", "WARNING UNMATCHED_ARENA 3:3"),
                fieldsOf(view.reports().unmatchedArenas(List.of("lobby"))));
        assertEquals(List.of("WARNING UNMATCHED_RULE 5:5"), fieldsOf(view.reports().unmatchedRules(new Facts())));
        assertEquals(List.of("ERROR BAD_CONTENT 2:7"),
                fieldsOf(assertThrows(InvalidInputException.class, () -> load("profiles:\n  p: {a: 1}")).problems));
    }

    @Test
    void aListThatIsCutShortSaysSo() {
        String yaml = IntStream.range(0, 6000).mapToObj(i -> "  p" + i + ": {friction: x, vertical: x}\n")
                .collect(Collectors.joining("", "profiles:\n", ""));
        List<String> problems = fieldsOf(assertThrows(InvalidInputException.class, () -> load(yaml)).problems);
        assertEquals("NOTE MORE_PROBLEMS 0:0", problems.get(problems.size() - 1));
    }

    @Test
    void aWarningThatMovedIsNotNewButOneAboutAnotherNameIs() throws Exception {
        List<Problem> before = load(HIDDEN).file().warnings();
        assertEquals(List.of(), Problem.newSince(before, load("\n\n" + HIDDEN).file().warnings()));
        assertEquals(1, Problem.newSince(load(HIDDEN.replace("b:", "line 1:")).file().warnings(),
                load(HIDDEN.replace("b:", "line 2:")).file().warnings()).size());
    }

    private boolean hasRemovals(String before, String after) throws Exception {
        return load(after).reports().changesSince(load(before).reports()).hasRemovals;
    }

    @Test
    void aRemovalIsKnownByWhatHappened() throws Exception {
        for (String before : List.of("profiles: {p: , q: }", "profiles: {p: {friction: 3}}",
                "profiles: {p: {description: d}}", "profiles: {p: }\narenas: {a: {world: w, profile: p}}",
                "profiles: {p: }\nrules: [{kit: k, profile: p}]")) {
            assertTrue(hasRemovals(before, "profiles: {p: }"), before);
            assertFalse(hasRemovals("profiles: {p: }", before), before);
        }
        assertFalse(hasRemovals("profiles:", "profiles: {lift removed here: }"));
    }

    @Test
    void eachConditionIsAskedOnlyByTheRulesThatHaveIt() throws Exception {
        List<String> conditions = List.of("kit: k", "worldguard: r", "effect: speed", "item: stick", "client: java",
                "world: w");
        for (String condition : conditions) {
            Rules rules = load("rules: [{" + condition + ", profile: mmc}]").file().rules();
            assertEquals(conditions.stream().map(condition::equals).toList(), List.of(rules.asksKit, rules.asksRegions,
                    rules.asksEffects, rules.asksItem, rules.asksClient, rules.asksWorld), condition);
        }
        Rules rules = load("rules: [{permission: [a, b], profile: mmc}, "
                + "{permission: a, placeholder: '%p%', equals: x, profile: mmc}]").file().rules();
        assertEquals(List.of("a", "b"), rules.permissions);
        assertEquals(List.of("%p%"), rules.placeholders);
        assertNull(load("profiles:").file().rules());
    }

    @Test
    void anOptionSaysWhatItTakes() throws Exception {
        Configuration view = load("profiles:");
        Map<String, Option> options = Queries.optionsOf("hit").stream()
                .collect(Collectors.toMap(option -> option.name, option -> option));
        assertNull(options.get("sprint").value);
        assertEquals("BLOCKS", options.get("distance").value);
        assertEquals(List.of("clicks", "explosion", "floor", "projectile", "victim", "victim-sprint"), options.values()
                .stream().filter(option -> !option.choices.isEmpty()).map(option -> option.name).sorted().toList());
        for (String floor : options.get("floor").choices) {
            assertEquals(1, Queries.ask(view, "hit", List.of("mmc", "floor", floor)).arcs.size());
        }
    }

    @Test
    void anEditorRowHasNoStepOutOfItsKeysRange() throws Exception {
        EditorRow friction = load("profiles: {p: {friction: 0.25}}").reports().editorRows("p").stream()
                .filter(row -> "friction".equals(row.key)).findAny().orElseThrow();
        assertEquals("0.25", friction.value);
        assertArrayEquals(new double[] {Double.NaN, -0.1, 0.1, 0.5}, friction.steps);
    }

    @Test
    void anArcHasAPushForEachHitAndEndsWhereTheVictimStops() throws Exception {
        Arc arc = Queries.ask(load("profiles:"), "hit", List.of("vanilla", "combo", "3")).arcs.get(0);
        assertEquals("vanilla", arc.profile);
        assertEquals(List.of(0, 10, 20), arc.pushes.stream().map(push -> push.tick).toList());
        assertEquals(3200, (int) (arc.pushes.get(0).out * 8000));
        assertEquals(2886, (int) (arc.pushes.get(0).up * 8000));
        assertEquals(arc.slide, arc.points.get(arc.ticks).out, 1e-9);
        assertEquals(arc.height, Collections.max(arc.points.stream().map(point -> point.up).toList()), 1e-9);
    }

    @Test
    void aWorldNamedHereGetsItsNamespace() throws Exception {
        assertEquals(List.of("minecraft:Here", "-1,", "64,", "8", "0", "66", "10"), load("profiles:").reports()
                .fillInPlace("a", List.of("~,", "~,", "~-1,5", "0", "~+2", "~"), "Here", -0.5, 64, 10.25));
    }
}
