package org.nativekb.command;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.function.Function;

/** Tab completion for one argument. It runs on the server thread at every keystroke, so it must be fast. */
interface Completer {
    int MAX_MATCHES = 200;
    Completer NOTHING = arguments -> Collections.emptyList();

    /** Return a case-insensitive SortedSet if there can be thousands: only its matching range is searched. */
    Collection<String> candidates(List<String> arguments);

    default List<String> matches(List<String> arguments, String start) {
        Collection<String> candidates = candidates(arguments);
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

    /** For an argument whose completions depend on the arguments before it. */
    static Completer chosenBy(Function<List<String>, Completer> choose) {
        return new Completer() {
            @Override
            public Collection<String> candidates(List<String> arguments) {
                return matches(arguments, "");
            }

            @Override
            public List<String> matches(List<String> arguments, String start) {
                return choose.apply(arguments).matches(arguments, start);
            }
        };
    }

    default Completer or(Completer other) {
        Completer first = this;
        return new Completer() {
            @Override
            public Collection<String> candidates(List<String> arguments) {
                return matches(arguments, "");
            }

            @Override
            public List<String> matches(List<String> arguments, String start) {
                List<String> matches = first.matches(arguments, start);
                matches.addAll(other.matches(arguments, start));
                return matches;
            }
        };
    }
}
