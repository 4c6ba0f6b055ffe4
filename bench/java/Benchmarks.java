import java.io.File;
import java.nio.charset.StandardCharsets;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.LoadedFile;
import org.nativekb.bridge.RefusedException;
import org.nativekb.loader.LibraryException;

/** Takes a folder for the library and its version, and prints the Java cases as JSON. */
public final class Benchmarks {
    private Benchmarks() {
    }

    public static void main(String[] arguments) throws LibraryException, RefusedException {
        Engine engine = Engine.start(new File(arguments[0]), arguments[1]);
        try (LoadedFile file = engine.load("bench", Fight.knockbackYml().getBytes(StandardCharsets.UTF_8));
                Configuration config = file.open()) {
            Harness harness = new Harness();
            addHits(harness, engine, config);
            requireSameWork("the Java step", JavaMoves.knownSlide(), 1.984093576, 1e-9);
            harness.add("move_java", JavaMoves.STEPS, new JavaMoves()::run);
            System.out.println("{\"java\": \"" + System.getProperty("java.version") + "\", \"results\": "
                    + harness.measureAsJson() + "}");
        }
    }

    private static void addHits(Harness harness, Engine engine, Configuration config) {
        Fight.Hit[] hits = Fight.hits();
        JniHits jni = new JniHits(engine, config);
        UsualPluginHits usual = new UsualPluginHits();
        requireSameWork("the inlined hit", InlineHits.run(hits), jni.run(hits), 0);
        // Math.sin differs from the game's table by up to 1e-4.
        requireSameWork("the usual plugin's hit", usual.run(hits), jni.run(hits), 1e-4 * hits.length);
        harness.add("hit_jni", hits.length, () -> jni.run(hits));
        harness.add("hit_jni_without_work", hits.length, () -> jni.runWithoutWork(hits));
        harness.add("bare_jni_call", hits.length, () -> jni.runBareCalls(hits.length));
        harness.add("hit_java_inline", hits.length, () -> InlineHits.run(hits));
        harness.add("hit_java_inline_in_turn", hits.length, () -> InlineHits.runInTurn(hits));
        harness.add("hit_java_usual_plugin", hits.length, () -> usual.run(hits));
        harness.add("hit_java_usual_no_garbage", hits.length, () -> usual.runWithoutGarbage(hits));
    }

    private static void requireSameWork(String baseline, double its, double ours, double tolerance) {
        if (!(Math.abs(its - ours) <= tolerance)) {
            throw new IllegalStateException(baseline + " sums to " + its + ", and the engine's to " + ours);
        }
    }
}
