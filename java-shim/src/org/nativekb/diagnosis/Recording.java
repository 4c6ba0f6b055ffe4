package org.nativekb.diagnosis;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.nativekb.bridge.HitData;
import org.nativekb.bridge.Profile;

/** One CSV file, written by a thread of its own. Hits never wait for the disk: a full queue drops them. */
final class Recording {
    private static final int MAX_QUEUED_HITS = 8192;
    private static final long IDLE_NS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long MAX_WAIT_MS = 5000;

    private final Path path;
    private final byte[] header;
    private final String profile;
    private final int maxHits;
    private final Consumer<String> onEnd;
    private final Queue<Supplier<byte[]>> queue = new ConcurrentLinkedQueue<>();
    private final AtomicInteger waiting = new AtomicInteger();
    private final AtomicInteger dropped = new AtomicInteger();
    private final AtomicInteger written = new AtomicInteger();
    private final Thread writer = new Thread(this::run, "NativeKB recorder");
    private volatile boolean isOpen = true;

    Recording(Path path, byte[] header, String profile, int maxHits, Consumer<String> onEnd) {
        this.path = path;
        this.header = header;
        this.profile = profile;
        this.maxHits = maxHits;
        this.onEnd = onEnd;
    }

    void start() {
        writer.setDaemon(true);
        writer.start();
    }

    void offer(Profile applied, HitData hit) {
        if (!isOpen || profile != null && !profile.equals(applied.name)) {
            return;
        }
        if (waiting.get() < MAX_QUEUED_HITS) {
            waiting.incrementAndGet();
            queue.add(() -> hit.recordingRow(applied));
        } else {
            dropped.incrementAndGet();
        }
    }

    void stop() {
        isOpen = false;
        LockSupport.unpark(writer);
    }

    void awaitEnd() {
        try {
            writer.join(MAX_WAIT_MS);
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        }
    }

    boolean isOpen() {
        return isOpen;
    }

    String describe() {
        return written + " hits in " + path + (dropped.get() == 0 ? ""
                : " (" + dropped + " more were lost, because the disk was too slow)");
    }

    private void run() {
        String outcome;
        try {
            Files.createDirectories(path.getParent());
            try (FileChannel file = FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                writeAll(file);
            }
            outcome = written.get() == maxHits ? "The recording reached its limit: " : "Recorded ";
        } catch (IOException failure) {
            outcome = "The recording failed (" + failure + ") after ";
        }
        isOpen = false;
        queue.clear();
        onEnd.accept(outcome + describe() + ".");
    }

    private void writeAll(FileChannel file) throws IOException {
        writeRow(file, header);
        while (written.get() < maxHits && (isOpen || !queue.isEmpty())) {
            Supplier<byte[]> record = queue.poll();
            if (record == null) {
                LockSupport.parkNanos(IDLE_NS);
                continue;
            }
            waiting.decrementAndGet();
            byte[] row = record.get();
            writeRow(file, row);
            written.addAndGet(row.length > 0 ? 1 : 0);
        }
    }

    /** Removes a partly written row if the disk is full. */
    private static void writeRow(FileChannel file, byte[] row) throws IOException {
        long start = file.position();
        try {
            for (ByteBuffer rest = ByteBuffer.wrap(row); rest.hasRemaining();) {
                file.write(rest);
            }
        } catch (IOException failure) {
            file.truncate(start);
            throw failure;
        }
    }
}
