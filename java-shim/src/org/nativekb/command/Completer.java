package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;

/** Tab completion for one argument. It runs on the server thread at every keystroke, so it must be fast. */
interface Completer {
    int MAX_MATCHES = 200;
    Completer NOTHING = of();

    /** They need not match. If there can be thousands, return a case-insensitive SortedSet, which is searched fast. */
    Collection<String> candidates(List<String> arguments, String start);

    default List<String> matches(List<String> arguments, String start) {
        Collection<String> candidates = candidates(arguments, start);
        boolean isSorted = candidates instanceof SortedSet;
        List<String> matches = new ArrayList<>();
        for (String name : isSorted ? ((SortedSet<String>) candidates).tailSet(start) : candidates) {
            boolean isMatch = name.regionMatches(true, 0, start, 0, start.length());
            if (isSorted && (!isMatch || matches.size() == MAX_MATCHES)) {
                break;
            } else if (isMatch) {
                matches.add(name);
            }
        }
        return matches;
    }

    default Completer or(Completer other) {
        return (arguments, start) -> {
            List<String> matches = matches(arguments, start);
            matches.addAll(other.matches(arguments, start));
            return matches;
        };
    }

    static Completer of(String... words) {
        return (arguments, start) -> Arrays.asList(words);
    }
}
