package org.nativekb.bridge;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Text as it crosses the bridge. */
final class Utf8 {
    /** What has no UTF-8, or would end C's text early. It is a control character, so no name holds it. */
    private static final int SUBSTITUTE = 0x1a;

    private Utf8() {
    }

    static byte[] bytes(String text) {
        StringBuilder whole = new StringBuilder(text.length());
        text.codePoints().forEach(point -> whole.appendCodePoint(
                point == 0 || Character.getType(point) == Character.SURROGATE ? SUBSTITUTE : point));
        return whole.toString().getBytes(StandardCharsets.UTF_8);
    }

    static byte[][] bytes(List<String> texts) {
        return texts.stream().map(Utf8::bytes).toArray(byte[][]::new);
    }

    static String text(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8);
    }

    static List<String> lines(String text) {
        return text.isEmpty() ? Collections.emptyList() : Arrays.asList(text.split("\n"));
    }
}
