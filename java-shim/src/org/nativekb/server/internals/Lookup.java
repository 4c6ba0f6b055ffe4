package org.nativekb.server.internals;

import org.nativekb.diagnosis.Doctor;

/**
 * Something inside the server, which is searched for once, at its first use. If it is missing or fails, the admin
 * gets one warning, and the caller a value that does no harm.
 */
final class Lookup<T> {
    interface Step<A, R> {
        R apply(A argument) throws ReflectiveOperationException;
    }

    private final Doctor doctor;
    private final String problem;
    private final Step<Object, T> search;
    private volatile T found;
    private volatile boolean isMissing;
    private volatile boolean isTested;

    /**
     * {@code problem} goes on from "NativeKB cannot". {@code search} is given the first holder, and checks its find.
     */
    Lookup(Doctor doctor, String problem, Step<Object, T> search) {
        this.doctor = doctor;
        this.problem = problem;
        this.search = search;
    }

    /** {@code holder} is null for a plugin's fake entity, which is nothing to warn of. */
    <R> R use(Object holder, Step<T, R> use, R fallback) {
        if (holder == null || isMissing) {
            return fallback;
        }
        try {
            if (found == null) {
                found = search.apply(holder);
            }
            return use.apply(found);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            isMissing = found == null;
            doctor.warnOfServer(problem, failure);
            return fallback;
        }
    }

    /** For a member that only the game can put to the test. If it fails the first one, it is missing from then on. */
    void prove(Object holder, Step<T, Boolean> test) {
        if (!isTested && holder != null) {
            isTested = true;
            isMissing = use(holder, member -> {
                Reflection.require(test.apply(member), member.toString());
                return false;
            }, true);
        }
    }

    /** For a member that has just shown that it does nothing. It stays in use, since it does no harm. */
    void report(Object holder, String evidence) {
        use(holder, member -> {
            throw new IllegalStateException(evidence);
        }, null);
    }

    /** Null if it is missing. */
    T get(Object holder) {
        return use(holder, member -> member, null);
    }
}
