package org.nativekb.config;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.function.Predicate;

/** Saves a file through a temporary one, so that a crash or a full disk leaves the old contents intact. */
final class AtomicFile {
    private static final int PERMISSION_BITS = 07777;

    private final Path target;
    private final Path path;

    private AtomicFile(Path target) {
        this.target = target;
        path = target.resolveSibling(target.getFileName() + ".tmp");
    }

    static void save(Path file, byte[] contents) throws IOException {
        saveIf(before -> true, file, contents);
    }

    /** Saves unless the file exists and fails the test. Returns whether it saved. Links are preserved. */
    static boolean saveIf(Predicate<byte[]> mayReplace, Path file, byte[] contents) throws IOException {
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            new AtomicFile(file).createTarget(contents);
            return true;
        }
        Path real = file.toRealPath();
        try (LockedFile locked = LockedFile.open(real, true)) {
            return new AtomicFile(real).replace(mayReplace, locked, contents);
        }
    }

    static String describeFailure(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return ((FileSystemException) failure).getFile() + " or its folder is read-only for the server";
        }
        return failure instanceof FileSystemException ? failure.toString() : failure.getMessage();
    }

    private void createTarget(byte[] contents) throws IOException {
        try {
            create();
            write(contents);
            Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failure) {
            discard();
            throw failure;
        }
    }

    private boolean replace(Predicate<byte[]> mayReplace, LockedFile locked, byte[] contents) throws IOException {
        boolean isRenamed = false;
        try {
            boolean canRename = createLikeTarget();
            if (canRename) {
                write(contents);
            }
            // Check as late as possible, after the slow write.
            byte[] before = locked.read();
            if (!mayReplace.test(before)) {
                return false;
            }
            isRenamed = canRename && rename();
            if (!isRenamed) {
                locked.overwrite(before, contents);
            }
            return true;
        } finally {
            // After the rename, another server can lock the new file and create a temporary file of this name.
            if (!isRenamed) {
                discard();
            }
        }
    }

    /**
     * False where a rename would lose something: the owner, a hard link, or on Windows the access list. Windows also
     * refuses to rename over a file that a program has open.
     */
    private boolean createLikeTarget() throws IOException {
        if (!target.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            return false;
        }
        Map<String, Object> wanted = Files.readAttributes(target, "unix:uid,gid,mode,nlink");
        try {
            create();
            Files.setAttribute(path, "unix:gid", wanted.get("gid"));
            Files.setAttribute(path, "unix:mode", (Integer) wanted.get("mode") & PERMISSION_BITS);
            Files.setAttribute(path, "unix:uid", wanted.get("uid"));
        } catch (FileSystemException notAllowed) {
            return false;
        }
        return wanted.get("nlink").equals(1) && Files.isWritable(path);
    }

    private void create() throws IOException {
        Files.deleteIfExists(path);
        Files.createFile(path);
    }

    private void write(byte[] contents) throws IOException {
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
            LockedFile.write(file, contents);
        }
    }

    /** Never throws, so that it cannot hide the result of the save. */
    private void discard() {
        path.toFile().delete();
    }

    /** False for a file that is mounted into a container on its own. */
    private boolean rename() throws IOException {
        try {
            Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (FileSystemException busy) {
            return false;
        }
    }
}
