package org.nativekb.bridge;

import java.io.File;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.nativekb.loader.LibraryException;

/** Makes {@code java -jar NativeKB.jar} the nkb command. */
public final class Launcher {
    /** What nkb has as a process of its own. */
    private static final long STACK_BYTES = 8L << 20;

    private Launcher() {
    }

    public static void main(String[] arguments) throws ExecutionException, InterruptedException {
        FutureTask<Integer> command = new FutureTask<>(() -> run(arguments));
        new Thread(null, command, "nkb", STACK_BYTES).start();
        System.exit(command.get());
    }

    private static int run(String[] arguments) {
        try {
            Engine.start(new File(System.getProperty("java.io.tmpdir")),
                    Launcher.class.getPackage().getImplementationVersion());
        } catch (LibraryException failure) {
            System.err.println("nkb: the native library did not load: " + failure.getMessage());
            return 1;
        }
        return Programs.runCommand(asTyped(Programs.processWords(), arguments));
    }

    /**
     * What the user typed after the jar's name. Java's own arguments have lost every letter that the locale or Windows'
     * code page lacks, and on Windows a pattern such as sumo_* has become a list of files. They are used only where the
     * process's words do not show the jar.
     */
    private static byte[][] asTyped(byte[] processWords, String[] arguments) {
        // Latin-1 carries any bytes through a string unchanged.
        List<String> words = Arrays.asList(new String(processWords, StandardCharsets.ISO_8859_1).split("\0", -1));
        int jar = indexOfJar(words);
        return jar < 0 ? withName(Arrays.asList(arguments), StandardCharsets.UTF_8)
                : withName(words.subList(jar + 1, words.size() - 1), StandardCharsets.ISO_8859_1);
    }

    /** The JVM's options may stand between -jar and the file. */
    private static int indexOfJar(List<String> words) {
        int option = words.indexOf("-jar");
        for (int i = option + 1; option >= 0 && i < words.size() - 1; i++) {
            if (!words.get(i).startsWith("-")) {
                return words.get(i).toLowerCase(Locale.ROOT).endsWith(".jar") ? i : -1;
            }
        }
        return -1;
    }

    private static byte[][] withName(List<String> arguments, Charset charset) {
        return Stream.concat(Stream.of("nkb"), arguments.stream()).map(word -> word.getBytes(charset))
                .toArray(byte[][]::new);
    }
}
