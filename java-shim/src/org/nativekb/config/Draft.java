package org.nativekb.config;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** A file's next contents, written beside it, so that a crash or a full disk leaves the old file whole. */
final class Draft implements AutoCloseable {
    private final Path target;
    private final Path path;

    /** A symbolic link stays a link: networks share one file that way. */
    Draft(Path file) throws IOException {
        target = Files.exists(file) ? file.toRealPath() : file;
        path = target.resolveSibling(target.getFileName() + ".tmp");
    }

    static String explain(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "the server may not write " + ((FileSystemException) failure).getFile()
                    + "; the file or its folder is read-only";
        }
        return failure.getMessage();
    }

    void write(byte[] contents) throws IOException {
        Files.deleteIfExists(path);
        if (Files.exists(target)) {
            // A rename would not ask.
            if (!Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString());
            }
            Files.copy(target, path, StandardCopyOption.COPY_ATTRIBUTES);
        }
        try (FileChannel file = FileChannel.open(path, StandardOpenOption.CREATE, StandardOpenOption.WRITE,
                StandardOpenOption.TRUNCATE_EXISTING)) {
            for (ByteBuffer rest = ByteBuffer.wrap(contents); rest.hasRemaining();) {
                file.write(rest);
            }
            file.force(true);
        }
    }

    void publish() throws IOException {
        Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        if (Files.exists(path)) {
            Files.delete(path);
        }
    }
}
