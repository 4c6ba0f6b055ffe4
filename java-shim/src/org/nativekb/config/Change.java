package org.nativekb.config;

import java.time.Instant;

/** Who made a new version, when and how. */
final class Change {
    final Author author;
    final String action;
    final Instant time;
    /** Null unless it is an undo. */
    final Version undoneTo;

    Change(Author author, String action, Instant time, Version undoneTo) {
        this.author = author;
        this.action = action;
        this.time = time;
        this.undoneTo = undoneTo;
    }

    Change(Author author, String action) {
        this(author, action, Instant.now(), null);
    }
}
