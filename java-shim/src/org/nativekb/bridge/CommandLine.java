package org.nativekb.bridge;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Recovers what the user typed after the jar's name. Java's own arguments have lost every letter that the locale or
 * Windows' code page lacks, and on Windows a pattern such as sumo_* has become a list of files.
 */
final class CommandLine {
    private CommandLine() {
    }

    /** Falls back on Java's arguments where the process's words do not show the jar. */
    static byte[][] asTyped(byte[] processWords, String[] arguments) {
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
