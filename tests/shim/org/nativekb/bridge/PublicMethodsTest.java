package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.bukkit.entity.Player;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nativekb.api.KnockbackService;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;

/** Every public method on the way to the library, as another plugin could call it. */
class PublicMethodsTest {
    /** One ends the process by design, one takes seconds, and two only sort problems, with no native call. */
    private static final List<String> APART =
            List.of("Launcher.main", "Programs.bench", "Problem.lines", "Problem.newSince");

    /** A good value of each type, as an argument and as a receiver. Add one for each new type. */
    private final Map<Class<?>, Object> samples = new HashMap<>(Map.of(boolean.class, true, int.class, 1,
            float.class, 1f, double.class, 1.0, String.class, "p", double[].class, new double[6],
            List.class, List.of("p", "friction"), File.class, Loaded.FOLDER, AttackKind.class, AttackKind.PLAYER));
    private Loaded loaded;

    @BeforeEach
    void load() throws Exception {
        loaded = new Loaded();
        loaded.file.prepareRules();
        Configuration config = loaded.config;
        for (Object sample : List.of(loaded.engine, loaded.file, config, config.reports(), loaded.file.rules(),
                config.choose("world", null, 0, 0, 0), Loaded.newHit(),
                config.profile("p"), Queries.ask(config, "show", List.of("p")),
                new MovementHistory().forecast(config.profile("p"), new double[0], new double[0]),
                new InvalidInputException("no"), Utf8.bytes(Loaded.YAML))) {
            samples.put(sample.getClass(), sample);
        }
    }

    @AfterEach
    void close() {
        loaded.close();
    }

    private static List<Method> publicMethods() {
        return Shim.classesIn("org/nativekb/(bridge|loader)/").stream()
                .filter(type -> Modifier.isPublic(type.getModifiers()))
                .flatMap(type -> Shim.methodsOf(type, Modifier.PUBLIC))
                .filter(method -> !APART.contains(Shim.nameOf(method)) && !"close".equals(method.getName())).toList();
    }

    private Object sampleOf(Class<?> type) {
        Object sample = samples.computeIfAbsent(type, missing -> Arrays.stream(missing.getConstructors())
                .filter(made -> made.getParameterCount() == 0).findAny().map(made -> Shim.call(made, null))
                .orElse(null));
        assertNotNull(sample, "no sample of " + type);
        return sample;
    }

    private Object[] argumentsOf(Method method) {
        return Arrays.stream(method.getParameterTypes()).map(this::sampleOf).toArray();
    }

    private Object call(Method method, Object[] arguments) {
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        Object result = Shim.call(method, isStatic ? null : sampleOf(method.getDeclaringClass()), arguments);
        if (result instanceof Configuration view) {
            view.close();
        } else if (result instanceof LoadedFile file && file != loaded.file) {
            file.close();
        }
        return result;
    }

    /** Calls it with good arguments, then with each odd value in each position, and runs {@code after} each time. */
    private void sweep(Method method, Consumer<Object> after) {
        Object[] good = argumentsOf(method);
        after.accept(call(method, good));
        for (int position = 0; position < good.length; position++) {
            for (Object odd : OddValues.inPlaceOf(good[position])) {
                Object[] arguments = good.clone();
                arguments[position] = odd;
                after.accept(call(method, arguments));
            }
        }
        call(method, good);
    }

    /** What a setter stores reaches the library only with the next hit. */
    private void hitAndExplain() {
        HitData hit = (HitData) samples.get(HitData.class);
        for (String name : List.of("p", "mmc", "modern")) {
            Profile profile = loaded.config.choose("world", name, 0, 0, 0).profile;
            boolean hasResult = hit.compute(profile);
            for (int axis = 0; hasResult && axis < 3; axis++) {
                assertTrue(Math.abs(hit.result(axis, false)) <= 3.9, hit.explain(profile)::toString);
            }
            assertFalse(hit.explain(profile).isEmpty());
            hit.recordingRow(profile);
        }
    }

    @Test
    void eachSurvivesOddArguments() {
        for (Method method : publicMethods()) {
            sweep(method, method.getDeclaringClass() == HitData.class ? result -> hitAndExplain() : result -> { });
        }
        assertThrows(NullPointerException.class, () -> Programs.bench(null));
        loaded.assertIntact();
    }

    @Test
    void editsAndQueriesSurviveAnOddWordInEachPlace() throws Exception {
        Method edit = Reports.class.getMethod("edit", List.class);
        for (String line : List.of("create q p", "copy p q", "delete p", "set p friction 3", "unset p horizontal",
                "default mmc", "bind b p w 0 0 0 1 1 1", "unbind a", "rule add p kit a, b position 1",
                "rule remove 1")) {
            OddValues.inPlaceOf(List.of(line.split(" "))).forEach(words -> call(edit, new Object[] {words}));
        }
        Method ask = Queries.class.getMethod("ask", Configuration.class, String.class, List.class);
        for (String line : List.of("show p", "hit p distance 3 knockback 32767", "compare p mmc",
                "tune p height 1 name q", "import missing.yml prefix q", "fit missing.csv")) {
            List<String> words = List.of(line.split(" "));
            OddValues.inPlaceOf(words.subList(1, words.size()))
                    .forEach(odd -> call(ask, new Object[] {loaded.config, words.get(0), odd}));
        }
        loaded.assertIntact();
    }

    @Test
    void aRefusedEditSurvivesAnOddFileName() throws Exception {
        for (String name : OddValues.TEXTS) {
            try (LoadedFile file = loaded.engine.load(name, Utf8.bytes(Loaded.YAML));
                    Configuration view = file.open()) {
                assertThrows(InvalidInputException.class, () -> view.reports().edit(List.of("delete", "p")));
                assertThrows(InvalidInputException.class, () -> view.reports().edit(List.of("create", "a\tb")));
            }
        }
    }

    @Test
    void textThatCannotCrossMatchesNoOtherName() throws Exception {
        try (LoadedFile file = loaded.engine.load("kb.yml", Utf8.bytes("profiles: {'p?': {}, p: {}}"));
                Configuration view = file.open()) {
            for (String name : List.of("p\0", "p\0q", "p\ud800", "p\udc00")) {
                assertThrows(InvalidInputException.class, () -> view.profile(name));
                assertThrows(InvalidInputException.class, () -> view.reports().edit(List.of("create", "new" + name)));
            }
        }
    }

    /** The methods that would pass a handle, as against those that only read Java's own fields. */
    private void assertViewRefusesEverything() {
        List<String> harmless = List.of("Configuration.file", "Configuration.reports");
        for (Method method : publicMethods()) {
            Class<?> owner = method.getDeclaringClass();
            boolean needsView = owner == Configuration.class || owner == Reports.class
                    || Arrays.asList(method.getParameterTypes()).contains(Configuration.class);
            Object result = call(method, argumentsOf(method));
            if (needsView && !harmless.contains(Shim.nameOf(method))) {
                assertInstanceOf(IllegalStateException.class, result, method.toString());
            }
        }
    }

    @Test
    void eachSurvivesAClosedFile() {
        loaded.close();
        loaded.close();
        assertViewRefusesEverything();
        publicMethods().forEach(method -> sweep(method, result -> { }));
    }

    @Test
    void eachSurvivesAnotherThread() {
        CompletableFuture.runAsync(this::assertViewRefusesEverything).join();
        loaded.assertIntact();
    }

    @Test
    void aTrailSurvivesThreadsThatShareIt() {
        MovementHistory trail = new MovementHistory();
        assertDoesNotThrow(() -> IntStream.range(0, 200_000).parallel().forEach(tick -> {
            trail.notePush(0, 0.4, 0.4, tick, false);
            trail.noteMove(0, 0, 0, 0, 0.4, 0.4, tick + 100);
        }));
    }

    @Test
    void theApiSurvivesOddArgumentsAndADisabledPlugin(@TempDir Path folder) {
        try (Host host = new Host(folder)) {
            host.enable(Loaded.YAML);
            Bot attacker = host.join(0);
            Bot victim = host.join(2);
            samples.put(Player.class, victim);
            samples.put(KnockbackService.class, host.load(KnockbackService.class));
            List<Method> methods = Shim.methodsOf(KnockbackService.class, Modifier.PUBLIC).toList();
            for (double place : OddValues.NUMBERS) {
                victim.x = place;
                methods.forEach(method -> sweep(method, result -> { }));
            }
            victim.x = 0;
            assertEquals(List.of("0,2886,4000"), host.hit(attacker, victim));

            host.disable();
            List<String> refusing = new ArrayList<>();
            for (Method method : methods) {
                sweep(method, result -> { });
                if (call(method, argumentsOf(method)) instanceof IllegalStateException) {
                    refusing.add(method.getName());
                }
            }
            assertTrue(refusing.containsAll(List.of("assign", "getAppliedProfile", "getProfiles")), refusing::toString);
        }
    }
}
