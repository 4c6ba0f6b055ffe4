package org.nativekb.config;

import java.time.Instant;
import java.util.List;
import java.util.Properties;

/** Who made a new version, when and how. */
final class Change {
    private final Author author;
    private final String action;
    private final Instant time;
    /** Null unless it is an undo. */
    private final Version undoneTo;

    Change(Author author, String action, Instant time, Version undoneTo) {
        this.author = author;
        this.action = action;
        this.time = time;
        this.undoneTo = undoneTo;
    }

    Change(Author author, String action) {
        this(author, action, Instant.now(), null);
    }

    Properties record(List<String> changes, int previous) {
        Properties record = new Properties();
        record.setProperty("time", time.toString());
        record.setProperty(author.isPlayer ? "player" : "by", author.name);
        record.setProperty("action", action);
        record.setProperty("changes", String.join("\n", changes));
        record.setProperty("previous", Integer.toString(previous));
        if (undoneTo != null) {
            record.setProperty("original", Integer.toString(undoneTo.original));
        }
        return record;
    }
}
