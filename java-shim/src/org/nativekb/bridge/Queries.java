package org.nativekb.bridge;

import java.util.List;
import java.util.Optional;

/** The queries that /kb shares with the nkb command, and what else the engine works out for a command. */
public final class Queries {
    private Queries() {
    }

    /** Answers one of the nkb command's queries, given its arguments as chat words. */
    public static QueryResult ask(Configuration view, String query, List<String> words) throws InvalidInputException {
        return answer(view.checkedHandle(), Utf8.bytes(query), Utf8.bytes(words));
    }

    public static List<Option> optionsOf(String query) {
        return options(Utf8.bytes(query));
    }

    public static PushFigures figuresOf(double x, double y, double z) {
        return figures(x, y, z);
    }

    /** The name that {@code typed} is a likely misspelling of. */
    public static Optional<String> nearestName(String typed, List<String> names) {
        return Optional.ofNullable(nearest(Utf8.bytes(typed), Utf8.bytes(names)));
    }

    static native QueryResult answer(long config, byte[] query, byte[][] words) throws InvalidInputException;

    private static native List<Option> options(byte[] query);

    private static native PushFigures figures(double x, double y, double z);

    private static native String nearest(byte[] typed, byte[][] names);
}
