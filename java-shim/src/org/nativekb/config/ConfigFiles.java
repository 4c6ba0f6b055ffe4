package org.nativekb.config;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Locale;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.loader.JarResources;

/** The files in the plugin's folder, as bytes. */
public final class ConfigFiles {
    static final String MAIN = "knockback.yml";
    static final String LAST_GOOD = "knockback.last-good.yml";

    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss-SSS", Locale.ROOT);

    private final Path folder;

    public ConfigFiles(Path folder) {
        this.folder = folder;
    }

    /** The current time, for the name of a new file. */
    public static String timestamp() {
        return STAMP.format(LocalDateTime.now());
    }

    static boolean isBlank(byte[] contents) {
        return new String(contents, StandardCharsets.ISO_8859_1).trim().isEmpty();
    }

    /** Writes the default knockback.yml if there is none. Returns whether it did. */
    public boolean writeDefault() throws IOException {
        if (has(MAIN)) {
            return false;
        }
        Files.createDirectories(folder);
        try (InputStream shipped = JarResources.open(MAIN)) {
            return AtomicFile.saveIf(before -> false, folder.resolve(MAIN), LockedFile.readUpToLimit(shipped));
        }
    }

    Path historyFolder() {
        return folder.resolve("history");
    }

    boolean has(String name) {
        return Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS);
    }

    Instant timeOf(String name) {
        return Instant.ofEpochMilli(folder.resolve(name).toFile().lastModified());
    }

    byte[] read(String name) throws InvalidInputException {
        try (LockedFile file = LockedFile.open(folder.resolve(name), false)) {
            return file.read();
        } catch (NoSuchFileException missing) {
            throw new InvalidInputException(name + " is missing. Put it back, or restart the server to get a new one.");
        } catch (IOException failure) {
            throw new InvalidInputException("Cannot read " + name + ": " + failure);
        }
    }

    /** Writes knockback.yml, unless it exists with other contents than {@code expected}. Returns whether it did. */
    boolean save(byte[] expected, byte[] contents) throws InvalidInputException {
        try {
            return AtomicFile.saveIf(before -> Arrays.equals(before, expected), folder.resolve(MAIN), contents);
        } catch (IOException failure) {
            throw new InvalidInputException("Nothing changed. Cannot save " + MAIN + ": "
                    + AtomicFile.describeFailure(failure));
        }
    }

    void saveLastGood(byte[] contents) throws IOException {
        AtomicFile.save(folder.resolve(LAST_GOOD), contents);
    }

    /** Copies a knockback.yml that has errors, and returns the copy's name. */
    String backUpBroken() throws InvalidInputException {
        String name = "knockback.broken-" + timestamp() + ".yml";
        try {
            Files.copy(folder.resolve(MAIN), folder.resolve(name));
            return name;
        } catch (IOException failure) {
            throw new InvalidInputException("Nothing changed. Cannot make a backup of " + MAIN + ": "
                    + AtomicFile.describeFailure(failure));
        }
    }
}
