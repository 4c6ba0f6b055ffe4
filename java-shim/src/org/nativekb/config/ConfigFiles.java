package org.nativekb.config;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.nativekb.bridge.Engine;

/** The files in the plugin's folder, as bytes. */
public final class ConfigFiles {
    static final String MAIN = "knockback.yml";
    static final String LAST_GOOD = "knockback.last-good.yml";

    private final Path folder;

    public ConfigFiles(Path folder) {
        this.folder = folder;
    }

    /** Writes the shipped file unless there is one, and says whether it did. */
    public boolean writeDefault() throws IOException {
        if (Files.exists(folder.resolve(MAIN), LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (InputStream shipped = ConfigFiles.class.getResourceAsStream("/" + MAIN)) {
            replace(MAIN, readPastLimit(shipped));
        }
        return true;
    }

    boolean exists(String name) {
        return Files.exists(folder.resolve(name));
    }

    byte[] read(String name) throws IOException {
        try (InputStream file = Files.newInputStream(folder.resolve(name))) {
            return readPastLimit(file);
        }
    }

    void saveLastGood(byte[] contents) throws IOException {
        if (!exists(LAST_GOOD) || !Arrays.equals(contents, read(LAST_GOOD))) {
            replace(LAST_GOOD, contents);
        }
    }

    /** A crash or a full disk leaves the old file whole. */
    private void replace(String name, byte[] contents) throws IOException {
        Files.createDirectories(folder);
        Path draft = folder.resolve(name + ".tmp");
        try {
            try (FileChannel file = FileChannel.open(draft, StandardOpenOption.CREATE, StandardOpenOption.WRITE,
                    StandardOpenOption.TRUNCATE_EXISTING)) {
                for (ByteBuffer rest = ByteBuffer.wrap(contents); rest.hasRemaining();) {
                    file.write(rest);
                }
                file.force(true);
            }
            Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Stops once the engine has enough to refuse the file for its size. */
    private static byte[] readPastLimit(InputStream stream) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] chunk = new byte[8192];
        for (int length = 0; length >= 0 && bytes.size() <= Engine.MOST_FILE_BYTES; length = stream.read(chunk)) {
            bytes.write(chunk, 0, length);
        }
        return bytes.toByteArray();
    }
}
