package org.nativekb.config;

import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.LoadedFile;

/** The configuration in force, for any number of threads. Reading it takes no lock. */
public final class LiveConfig implements AutoCloseable {
    private final ThreadLocal<Configuration> views = new ThreadLocal<>();
    private volatile LoadedFile file;
    private volatile Runnable onChange = () -> { };

    LiveConfig(LoadedFile first) {
        file = first;
    }

    /**
     * For the server's own threads, each of which keeps a view until it next sees a newer file. Do not keep it across
     * an event: a listener may reload.
     */
    public Configuration current() {
        Configuration view = views.get();
        if (view == null || view.file() != file) {
            closeOwnView();
            view = open();
            views.set(view);
        }
        return view;
    }

    /** For any other thread, which closes it. */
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
        closeOwnView();
        swap(null);
    }

    LoadedFile file() {
        return file;
    }

    void replace(LoadedFile next) {
        swap(next);
        onChange.run();
    }

    private void swap(LoadedFile next) {
        LoadedFile old = file;
        file = next;
        if (old != null) {
            old.close();
        }
    }

    private void closeOwnView() {
        Configuration view = views.get();
        views.remove();
        if (view != null) {
            view.close();
        }
    }
}
