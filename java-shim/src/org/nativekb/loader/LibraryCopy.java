package org.nativekb.loader;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * The library as a file, for as long as it takes to load it. The name is new each time: the JVM binds a file to one
 * class loader, and overwriting a loaded one crashes it.
 */
final class LibraryCopy implements AutoCloseable {
    private static final Pattern NAME = Pattern.compile("[0-9a-f-]{36}-" + Pattern.quote(Host.LIBRARY_NAME));
    /** A younger copy may be one that another server is about to load. */
    private static final long LEFTOVER_AGE_MILLIS = TimeUnit.MINUTES.toMillis(10);

    private final File file;

    LibraryCopy(File folder) {
        file = new File(folder, UUID.randomUUID() + "-" + Host.LIBRARY_NAME);
    }

    File file() {
        return file;
    }

    void write(InputStream library) throws IOException {
        sweepLeftovers();
        Files.copy(library, file.toPath());
    }

    /** A loaded library outlives its file. Windows refuses instead, and a later sweep gets it. */
    @Override
    public void close() {
        file.delete();
    }

    private void sweepLeftovers() {
        File[] copies = file.getParentFile().listFiles((folder, name) -> NAME.matcher(name).matches());
        for (File copy : copies == null ? new File[0] : copies) {
            if (System.currentTimeMillis() - copy.lastModified() > LEFTOVER_AGE_MILLIS) {
                copy.delete();
            }
        }
    }
}
