package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static org.nativekb.family.Family.PAPER;
import static org.nativekb.family.Family.PAPER_1_12;
import static org.nativekb.family.Family.PAPER_1_19;
import static org.nativekb.family.Family.PAPER_26_3;
import static org.nativekb.family.Family.SPIGOT_1_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.nativekb.family.BrokenInternals;
import org.nativekb.family.Family;
import org.nativekb.family.On;

/** With any one internal of the server broken, hits land, one warning says what is lost, and all else works. */
@On({PAPER_26_3, PAPER, PAPER_1_19, PAPER_1_12, SPIGOT_1_8})
class BrokenInternalsTest {
    private static final String INTERNALS = "org.nativekb.server.internals.";

    @TempDir
    Path folder;

    private static Stream<BrokenInternals.Case> casesHere() {
        return BrokenInternals.all().stream().filter(row -> row.family() == Family.current());
    }

    /** Every field of that type in the jar, as "Class.field". */
    private static Set<String> lookupsOfPlugin() throws IOException, ClassNotFoundException {
        Set<String> found = new TreeSet<>();
        Class<?> lookup = Class.forName(INTERNALS + "Lookup");
        try (JarFile jar = new JarFile(System.getProperty("plugin.jar"))) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName().replace('/', '.');
                if (name.startsWith(INTERNALS) && name.endsWith(".class")) {
                    Class<?> type = Class.forName(name.replace(".class", ""), false, lookup.getClassLoader());
                    Stream.of(type.getDeclaredFields()).filter(field -> field.getType() == lookup)
                            .forEach(field -> found.add(type.getSimpleName() + "." + field.getName()));
                }
            }
        }
        return found;
    }

    @Test
    @On(PAPER)
    void everyLookupHasACaseOfEachKindOnAFamilyThatRuns() throws IOException, ClassNotFoundException {
        List<Family> families = List.of(BrokenInternalsTest.class.getAnnotation(On.class).value());
        BrokenInternals.all().forEach(row -> assertTrue(families.contains(row.family()), row.lookup()));
        for (String kind : List.of("missing", "idle")) {
            assertEquals(lookupsOfPlugin(), BrokenInternals.all().stream().filter(row -> row.how().startsWith(kind))
                    .map(BrokenInternals.Case::lookup).collect(Collectors.toCollection(TreeSet::new)), kind);
        }
    }

    @TestFactory
    Stream<DynamicTest> aWholeServerLosesNothingAndHasNoWarning() {
        return casesHere().map(BrokenInternals.Case::version).distinct().map(version -> dynamicTest(version,
                () -> assertFight(getClass().getClassLoader(), version, null, Set.of())));
    }

    @TestFactory
    Stream<DynamicTest> aBrokenOneLosesOnlyWhatItsOneWarningSays() {
        return casesHere().map(row -> dynamicTest(row.lookup() + " " + row.how(),
                () -> assertFight(row.edit().newLoader(), row.version(), row.warning(), row.lost())));
    }

    private void assertFight(ClassLoader server, String version, String warning, Set<BrokenInternals.Ability> lost)
            throws ReflectiveOperationException, IOException {
        List<String> console = new ArrayList<>();
        Map<?, ?> seen = (Map<?, ?>) server.loadClass(BrokenInternalsFight.class.getName())
                .getMethod("play", Path.class, String.class, List.class)
                .invoke(null, Files.createTempDirectory(folder, "server"), version, console);
        List<String> warnings = console.stream().filter(line -> !line.startsWith("INFO")).toList();
        String story = "lost " + seen.keySet() + " with " + warnings + "\n" + seen;
        assertEquals(lost, seen.keySet(), story);
        assertEquals(warning == null ? 0 : 1, warnings.size(), story);
        assertTrue(warning == null || warnings.get(0).contains(warning), story);
        // A packet that cannot be seen must never be reported as absent, or with other numbers.
        String why = (String) seen.get(BrokenInternals.Ability.SENT);
        assertTrue(why == null || why.endsWith("Sent: not observed"), story);
    }
}
