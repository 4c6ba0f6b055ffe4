package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nativekb.host.Host;

/**
 * A native stack overflow ends the JVM. So these calls are made with the least stack that Java ever leaves to native
 * code: at the deepest point where it does not throw StackOverflowError itself.
 */
class SmallStackTest {
    /** The JVM rounds this up to its smallest stack. */
    private static final long STACK_BYTES = 1;

    private static <T> T onSmallStack(Callable<T> task) throws Exception {
        FutureTask<T> result = new FutureTask<>(task);
        new Thread(null, result, "small stack", STACK_BYTES).start();
        return result.get();
    }

    /** Tries the task on the way back from an overflow, 1, 2, 4, 8... frames from the end, until it gets through. */
    private static <T> T atTheBrink(Callable<T> task, int[] framesLeft) throws Exception {
        try {
            return atTheBrink(task, framesLeft);
        } catch (StackOverflowError tooDeep) {
            if ((framesLeft[0]++ & framesLeft[0]) != 0) {
                throw tooDeep;
            }
            return task.call();
        }
    }

    /** Its classes must be loaded already: an overflow would leave them broken. */
    private static <T> T withLeastStack(Callable<T> task) throws Exception {
        return onSmallStack(() -> atTheBrink(task, new int[1]));
    }

    private static void closeAtEveryDepth(Configuration view) {
        try {
            closeAtEveryDepth(view);
        } catch (StackOverflowError tooDeep) {
            view.close();
        }
    }

    @BeforeAll
    static void loadClasses() throws Exception {
        try (Loaded loaded = new Loaded()) {
            assertThrows(InvalidInputException.class, () -> loaded.config.profile("missing"));
            assertThrows(InvalidInputException.class, () -> loaded.engine.load("kb.yml", Utf8.bytes("[")));
            Queries.ask(loaded.config, "hit", List.of("p"));
            loaded.config.reports().changesSince(loaded.config.reports());
        }
    }

    /** Returns the warnings or the errors. */
    private static String loadWithLeastStack(String yaml) throws Exception {
        byte[] bytes = Utf8.bytes(yaml);
        Object result = withLeastStack(() -> {
            try {
                return Native.load(new byte[0], bytes, false);
            } catch (InvalidInputException errors) {
                return errors.getMessage();
            }
        });
        if (result instanceof LoadedFile file) {
            file.close();
            return file.warnings().stream().map(warning -> warning.text).collect(Collectors.joining());
        }
        return (String) result;
    }

    private static String askWithLeastStack(LoadedFile file, List<String> words) throws Exception {
        byte[] query = Utf8.bytes(words.get(0));
        byte[][] arguments = Utf8.bytes(words.subList(1, words.size()));
        return withLeastStack(() -> Queries.answer(file.handle, query, arguments)).result;
    }

    private static String merges(int depth) {
        return "{<<: ".repeat(depth - 1) + "{" + "}".repeat(depth);
    }

    private static String aliases(int depth) {
        return "profiles:\n  p0: &p0 {}\n" + IntStream.range(1, depth)
                .mapToObj(i -> "  p" + i + ": &p" + i + " {<<: *p" + (i - 1) + "}\n").collect(Collectors.joining());
    }

    /** The last of the 10,000 profiles has the given keys. */
    private static String chain(String end) {
        return IntStream.range(1, 10_000).mapToObj(i -> "  p" + i + ": {extends: p" + (i + 1) + "}\n")
                .collect(Collectors.joining("", "profiles:\n", "  p10000: {" + end + "}\n"));
    }

    @Test
    void filesAtAndPastTheNestingLimit() throws Exception {
        assertEquals("", loadWithLeastStack(merges(32)));
        assertEquals("", loadWithLeastStack(aliases(30)));
        int far = 100_000;
        for (String yaml : List.of(merges(33), merges(far), "[".repeat(far), "- ".repeat(far), aliases(40))) {
            assertTrue(loadWithLeastStack(yaml).contains("limit"));
        }
    }

    @Test
    void theLongestChainOfProfiles() throws Exception {
        try (Loaded loaded = new Loaded();
                LoadedFile file = onSmallStack(() -> loaded.engine.load("kb.yml", Utf8.bytes(chain("friction: 7"))))) {
            assertTrue(loadWithLeastStack(chain("extends: p1")).contains("p10000"));
            byte[][] edit = Utf8.bytes(List.of("set", "p10000", "friction", "8"));
            try (LoadedFile edited = withLeastStack(() -> Native.edit(file.handle, file.contents, edit))) {
                assertEquals(List.of("Changed profile 'p10000': friction 7 -> 8."),
                        withLeastStack(() -> Reports.changes(file.handle, edited.handle)).lines);
                assertTrue(Utf8.text(edited.contents).endsWith("{friction: 8}\n"));
            }
            assertTrue(askWithLeastStack(file, List.of("show", "p1")).contains("p10000"));
        }
    }

    @Test
    void theLargestQueries(@TempDir Path folder) throws Exception {
        Path peer = Files.writeString(folder.resolve("peer.yml"),
                "worlds: {default: {knockback: {horizontal: 0.5, deep: " + "{a: ".repeat(28) + 1 + "}".repeat(31));
        Path hits = Files.write(folder.resolve("hits.csv"),
                Files.readAllLines(Path.of("tests/data/hits-1.8.csv")).subList(0, 40));
        try (Loaded loaded = new Loaded()) {
            for (List<String> words : List.of(List.of("import", peer.toString()), List.of("fit", hits.toString()),
                    List.of("tune", "p", "slide", "3"), List.of("compare", "p", "mmc"))) {
                assertFalse(askWithLeastStack(loaded.file, words).isEmpty());
            }
        }
    }

    @Test
    void everyNativeMethod() throws Exception {
        try (Loaded loaded = new Loaded()) {
            long world = Native.openWorld(loaded.file.handle, Utf8.bytes("world"));
            for (NativeCall call : NativeCall.all(loaded, world)) {
                Object[] arguments = call.arguments();
                call.run(arguments);
                call.freeResult(withLeastStack(() -> {
                    try {
                        return call.method().invoke(null, arguments);
                    } catch (InvocationTargetException thrown) {
                        throw (Error) thrown.getCause();
                    }
                }));
            }
            Native.closeWorld(world);
            loaded.assertIntact();
        }
    }

    /** An overflow may leak a handle, so they are not counted here. */
    @Test
    void closingAViewFreesNothingTwiceWhereverItOverflows() throws Exception {
        Engine engine = Engine.start(Loaded.FOLDER, Host.pluginVersion());
        try (LoadedFile file = engine.load("kb.yml", Utf8.bytes("profiles:"))) {
            onSmallStack(() -> {
                Configuration view = file.open();
                IntStream.range(0, 20).forEach(i -> view.choose("w" + i, null, 0, 0, 0));
                closeAtEveryDepth(view);
                return assertThrows(IllegalStateException.class, view::features);
            });
        }
    }
}
