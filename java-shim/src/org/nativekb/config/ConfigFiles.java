package org.nativekb.config;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.RefusedException;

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
        if (isThere()) {
            return false;
        }
        Files.createDirectories(folder);
        try (InputStream shipped = ConfigFiles.class.getResourceAsStream("/" + MAIN);
                Draft draft = new Draft(folder.resolve(MAIN))) {
            draft.write(readPastLimit(shipped));
            draft.publish();
        }
        return true;
    }

    boolean hasLastGood() {
        return Files.exists(folder.resolve(LAST_GOOD));
    }

    byte[] read(String name) throws RefusedException {
        try (InputStream file = Files.newInputStream(folder.resolve(name))) {
            return readPastLimit(file);
        } catch (NoSuchFileException missing) {
            throw new RefusedException(name + ": the file is missing; put it back, or restart for a new one");
        } catch (IOException failure) {
            throw new RefusedException(name + ": cannot read it: " + failure);
        }
    }

    /** Writes knockback.yml, unless it is there and no longer holds {@code loaded}. */
    void save(byte[] loaded, byte[] contents) throws RefusedException {
        try (Draft draft = new Draft(folder.resolve(MAIN))) {
            draft.write(contents);
            // As late as can be, after the slow write.
            if (isThere() && !Arrays.equals(loaded, read(MAIN))) {
                throw new RefusedException("Nothing changed: " + MAIN + " has been edited by hand since it was last "
                        + "loaded. Run /kb reload first, so that those edits are kept.");
            }
            draft.publish();
        } catch (IOException failure) {
            throw new RefusedException("Nothing changed: cannot save " + MAIN + ": " + Draft.explain(failure));
        }
    }

    void saveLastGood(byte[] contents) throws IOException {
        try (Draft draft = new Draft(folder.resolve(LAST_GOOD))) {
            if (!hasLastGood() || !Arrays.equals(contents, Files.readAllBytes(folder.resolve(LAST_GOOD)))) {
                draft.write(contents);
                draft.publish();
            }
        }
    }

    private boolean isThere() {
        return Files.exists(folder.resolve(MAIN), LinkOption.NOFOLLOW_LINKS);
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
