package org.nativekb.bridge;

import java.util.List;

/** What the nkb command would print for a query. */
public final class Answer {
    /** Its standard error. */
    public final List<String> messages;
    /** Its standard output. */
    public final String result;

    Answer(String both) {
        int end = both.indexOf('\0');
        messages = Utf8.lines(both.substring(0, end));
        result = both.substring(end + 1);
    }

    public List<String> resultLines() {
        return Utf8.lines(result);
    }
}
