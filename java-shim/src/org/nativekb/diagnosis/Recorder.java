package org.nativekb.diagnosis;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.HitData;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Profile;
import org.nativekb.config.ConfigFiles;

/** Records hits to a CSV file, one recording at a time. */
public final class Recorder implements AutoCloseable {
    public static final int MAX_HITS = 100_000;

    private final Engine engine;
    private final Path folder;
    private volatile Recording recording;

    public Recorder(Engine engine, Path folder) {
        this.engine = engine;
        this.folder = folder;
    }

    /** {@code profile} is null for all. {@code onEnd} is told the outcome, on the writer's thread. */
    public synchronized Path start(String profile, int maxHits, Consumer<String> onEnd) throws InvalidInputException {
        if (status().isPresent()) {
            throw new InvalidInputException("A recording is already running. Stop it with /kb record stop.");
        }
        Path file = folder.resolve("hits-" + ConfigFiles.timestamp() + ".csv");
        recording = new Recording(file, engine.recordingHeader(), profile, maxHits, onEnd);
        recording.start();
        return file;
    }

    /** Returns at once; the writer finishes by itself. */
    public synchronized void stop() throws InvalidInputException {
        if (!status().isPresent()) {
            throw new InvalidInputException("No recording is running.");
        }
        recording.stop();
    }

    /** Empty when none is running. */
    public Optional<String> status() {
        return Optional.ofNullable(recording).filter(Recording::isOpen).map(Recording::describe);
    }

    boolean isRunning() {
        Recording current = recording;
        return current != null && current.isOpen();
    }

    /** Call only for a hit that was sent unchanged, as the profile or the server computed it. */
    void add(Profile profile, HitData hit) {
        Recording current = recording;
        if (current != null) {
            current.offer(profile, hit);
        }
    }

    @Override
    public void close() {
        if (recording != null) {
            recording.stop();
            recording.awaitEnd();
        }
    }
}
