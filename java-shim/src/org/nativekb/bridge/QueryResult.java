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

    QueryResult(String messages, String result, List<Arc> arcs) {
        this.messages = Utf8.lines(messages);
        this.result = result;
        this.arcs = arcs;
    }

    public List<String> resultLines() {
        return Utf8.lines(result);
    }
}
