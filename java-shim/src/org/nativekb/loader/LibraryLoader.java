package org.nativekb.loader;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.UUID;

/** Loads the library that the jar carries. */
public final class LibraryLoader {
    private static final String OVERRIDE = "nativekb.library";
    private static final String FILE_NAME = System.mapLibraryName("nativekb");

    private static boolean loaded;

    private LibraryLoader() {
    }

    /** Works from a copy in the folder, since a temporary folder may forbid running code. */
    public static synchronized void load(File folder) throws LibraryException {
        if (loaded) {
            return;
        }
        String override = System.getProperty(OVERRIDE);
        if (override != null) {
            link(new File(override), "check -D" + OVERRIDE);
        } else {
            sweep(folder);
            link(extract(folder), "build the jar on a system like this one, and check that the plugin's folder is not "
                    + "mounted noexec");
        }
        loaded = true;
    }

    /** Windows refuses to delete a loaded library; a later start gets it. */
    private static void sweep(File folder) {
        File[] copies = folder.listFiles((parent, name) -> name.endsWith("-" + FILE_NAME));
        for (File copy : copies == null ? new File[0] : copies) {
            copy.delete();
        }
    }

    /** The name is new each time: the JVM binds a file to one class loader, and overwriting a loaded one crashes it. */
    private static File extract(File folder) throws LibraryException {
        File copy = new File(folder, UUID.randomUUID() + "-" + FILE_NAME);
        try (InputStream library = LibraryLoader.class.getResourceAsStream(
                "/native/" + Host.platform() + "/" + FILE_NAME)) {
            if (library == null) {
                throw new LibraryException("this jar has no library for " + Host.platform()
                        + "; build the jar on a system like this one", null);
            }
            Files.createDirectories(folder.toPath());
            Files.copy(library, copy.toPath());
            return copy;
        } catch (IOException failure) {
            throw new LibraryException("cannot write the library into " + folder + " (" + failure
                    + "); check the folder's permissions and the free space", failure);
        }
    }

    private static void link(File library, String remedy) throws LibraryException {
        try {
            System.load(library.getAbsolutePath());
        } catch (LinkageError failure) {
            throw new LibraryException(failure.getMessage() + "; " + remedy, failure);
        } catch (RuntimeException failure) {
            // IllegalCallerException, which Java 8 cannot name.
            throw new LibraryException("Java refused native code (" + failure.getMessage()
                    + "); start the server with --enable-native-access=ALL-UNNAMED", failure);
        }
    }
}
