package org.nativekb.config;

import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.LoadedFile;
import org.nativekb.bridge.Rules;

/** The active configuration. Thread-safe. */
public final class LiveConfig implements AutoCloseable {
    public interface Question<T, E extends Exception> {
        T ask(Configuration config) throws E;
    }

    private volatile LoadedFile file;
    private volatile Runnable onChange = () -> { };

    /** Null while the file has none. */
    public Rules rules() {
        LoadedFile newest = file;
        return newest == null ? null : newest.rules();
    }

    /** For what needs no view. Null once the plugin has stopped. */
    public LoadedFile file() {
        return file;
    }

    /** The profile at a position, ignoring rules. The victim's {@code assigned} profile may be null or unknown. */
    public Choice choose(String world, String assigned, double x, double y, double z) {
        try (Configuration config = open()) {
            return config.choose(world, assigned, x, y, z);
        }
    }

    /** The answer must not need the view, which is closed by then. */
    public <T, E extends Exception> T ask(Question<T, E> question) throws E {
        try (Configuration config = open()) {
            return question.ask(config);
        }
    }

    /** The caller closes it. */
    public Configuration open() {
        for (LoadedFile newest = file; newest != null; newest = file) {
            Configuration view = newest.open();
            if (view != null) {
                return view;
            }
        }
        throw new IllegalStateException("NativeKB is disabled");
    }

    public void whenChanged(Runnable listener) {
        onChange = listener;
    }

    @Override
    public void close() {
        LoadedFile last = file;
        file = null;
        if (last != null) {
            last.close();
        }
    }

    void replace(LoadedFile next) {
        LoadedFile old = file;
        next.prepareRules();
        file = next;
        if (old != null) {
            old.close();
        }
        onChange.run();
    }
}
