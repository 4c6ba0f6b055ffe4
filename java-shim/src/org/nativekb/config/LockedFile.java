package org.nativekb.config;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.nativekb.bridge.Engine;

/** A lock that stops NativeKB on other servers from writing a file, through any link or mount. */
final class LockedFile implements AutoCloseable {
    /** Far past the file's end, because Windows lets no other program read a locked byte. */
    private static final long LOCKED_BYTE = Integer.MAX_VALUE - 1;
    private static final long MAX_WAIT_NS = TimeUnit.SECONDS.toNanos(10);
    private static final long RETRY_NS = TimeUnit.MILLISECONDS.toNanos(2);
    /** The system's lock belongs to the whole process, so its threads take turns here. */
    private static final ReentrantLock PROCESS_LOCK = new ReentrantLock();

    private final Path path;
    /** All stay open to the end, because closing any of them releases the system's lock. */
    private final List<FileChannel> channels = new ArrayList<>();

    private LockedFile(Path path) {
        this.path = path;
        PROCESS_LOCK.lock();
    }

    static LockedFile open(Path path, boolean isForWriting) throws IOException {
        LockedFile file = new LockedFile(path);
        try {
            for (long start = System.nanoTime(); !file.tryLock(isForWriting); LockSupport.parkNanos(RETRY_NS)) {
                file.closeChannels();
                if (System.nanoTime() - start > MAX_WAIT_NS) {
                    throw new IOException("another program has locked the file");
                }
            }
            return file;
        } catch (IOException | RuntimeException failure) {
            file.close();
            throw failure;
        }
    }

    /** Stops just past the size limit, which is enough for the engine to reject the file. */
    static byte[] readUpToLimit(InputStream stream) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(Math.min(stream.available(), Engine.MAX_FILE_BYTES));
        byte[] chunk = new byte[8192];
        for (int length = 0; length >= 0 && bytes.size() <= Engine.MAX_FILE_BYTES; length = stream.read(chunk)) {
            bytes.write(chunk, 0, length);
        }
        return bytes.toByteArray();
    }

    /** Replaces the file's contents, and flushes them to disk. */
    static void write(FileChannel file, byte[] contents) throws IOException {
        for (ByteBuffer rest = ByteBuffer.wrap(contents); rest.hasRemaining();) {
            file.write(rest, rest.position());
        }
        file.truncate(contents.length);
        file.force(true);
    }

    /** Opens the path again, because editors and FTP servers ignore the lock. */
    byte[] read() throws IOException {
        return readUpToLimit(Channels.newInputStream(openChannel(false)));
    }

    /** Writes into the file itself. If that fails half way, as on a full disk, {@code before} is put back. */
    void overwrite(byte[] before, byte[] contents) throws IOException {
        FileChannel file = openChannel(true);
        try {
            write(file, contents);
        } catch (IOException failure) {
            write(file, before);
            throw failure;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            closeChannels();
        } finally {
            PROCESS_LOCK.unlock();
        }
    }

    private boolean tryLock(boolean isForWriting) throws IOException {
        FileChannel file = openChannel(isForWriting);
        try {
            if (file.tryLock(LOCKED_BYTE, 1, !isForWriting) == null) {
                return false;
            }
        } catch (IOException noLocks) {
            // Some network drives have none, and the file has to work there too.
            return true;
        }
        return isStillAtPath();
    }

    /** Another server may have renamed a new file over it just before we got the lock. */
    private boolean isStillAtPath() throws IOException {
        try {
            openChannel(false).tryLock(LOCKED_BYTE, 1, true);
            return false;
        } catch (OverlappingFileLockException sameFile) {
            return true;
        }
    }

    private FileChannel openChannel(boolean isForWriting) throws IOException {
        FileChannel file = FileChannel.open(path, isForWriting ? StandardOpenOption.WRITE : StandardOpenOption.READ);
        channels.add(file);
        return file;
    }

    private void closeChannels() throws IOException {
        while (!channels.isEmpty()) {
            channels.remove(0).close();
        }
    }
}
