package org.nativekb.bridge;

import java.util.List;

/** What the nkb command would print for a query. */
public final class QueryResult {
    /** Its standard error. */
    public final List<String> messages;
    /** Its standard output. */
    public final String result;
    /** The hits that it is about, if it is about any. */
    public final List<Arc> arcs;

    QueryResult(String all) {
        String[] parts = all.split("\0", -1);
        messages = Utf8.lines(parts[0]);
        result = parts[1];
        arcs = Arc.allIn(Utf8.lines(parts[2]));
    }

    public List<String> resultLines() {
        return Utf8.lines(result);
    }
}
