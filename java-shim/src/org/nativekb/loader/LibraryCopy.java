package org.nativekb.loader;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * A temporary file for loading the library. The name is new each time: the JVM binds a file to one
 * class loader, and overwriting a loaded one crashes it.
 */
final class LibraryCopy implements AutoCloseable {
    static final String LIBRARY_NAME = System.mapLibraryName("nativekb");

    private static final Pattern NAME = Pattern.compile("[0-9a-f-]{36}-" + Pattern.quote(LIBRARY_NAME));
    /** A younger copy may be one that another server is about to load. */
    private static final long OLD_COPY_AGE_MILLIS = TimeUnit.MINUTES.toMillis(10);

    private final File file;

    LibraryCopy(File folder) {
        file = new File(folder, UUID.randomUUID() + "-" + LIBRARY_NAME);
    }

    File file() {
        return file;
    }

    void write(InputStream library) throws IOException {
        deleteOldCopies();
        Files.copy(library, file.toPath());
    }

    /** A loaded library outlives its file. Windows cannot delete it, so a later start does. */
    @Override
    public void close() {
        file.delete();
    }

    private void deleteOldCopies() {
        File[] copies = file.getParentFile().listFiles((folder, name) -> NAME.matcher(name).matches());
        for (File copy : copies == null ? new File[0] : copies) {
            if (System.currentTimeMillis() - copy.lastModified() > OLD_COPY_AGE_MILLIS) {
                copy.delete();
            }
        }
    }
}
