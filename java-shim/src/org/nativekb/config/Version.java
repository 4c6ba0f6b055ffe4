package org.nativekb.config;

import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Properties;

/** The metadata of one version of knockback.yml. */
public final class Version {
    static final int NONE = 0;

    public final int number;
    public final Instant time;
    public final Author author;
    /** What made it, such as "/kb default mmc". */
    public final String action;
    /** The differences from the previous version, one to a line. */
    public final List<String> changes;

    /** The version that was active before, or NONE. */
    final int previous;
    /** Its own number, unless an undo made it: then the version that the undo went back to. */
    final int original;

    /** Throws a RuntimeException if the record is damaged. */
    Version(int number, Properties record) {
        this.number = number;
        time = Instant.parse(record.getProperty("time"));
        boolean isByPlayer = record.containsKey("player");
        author = new Author(record.getProperty(isByPlayer ? "player" : "by", "somebody"), isByPlayer);
        action = record.getProperty("action", "a change");
        String lines = record.getProperty("changes", "");
        changes = lines.isEmpty() ? Collections.emptyList() : Arrays.asList(lines.split("\n"));
        previous = Math.min(number - 1, Integer.parseInt(record.getProperty("previous")));
        original = Math.min(number, Integer.parseInt(record.getProperty("original", Integer.toString(number))));
    }
}
