package org.nativekb.loader;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** Loads the library from the jar. */
public final class LibraryLoader {
    private static final String OVERRIDE = "nativekb.library";
    private static final String LIBRARY_NAME = System.mapLibraryName("nativekb");
    private static final Pattern COPY_NAME = Pattern.compile("[0-9a-f-]{36}-" + Pattern.quote(LIBRARY_NAME));
    /** A younger copy may be one that another server is about to load. */
    private static final long OLD_COPY_AGE_MILLIS = TimeUnit.MINUTES.toMillis(10);

    private static boolean loaded;

    private LibraryLoader() {
    }

    /** Loads a copy from the folder, or else from the first of {@link #foldersToTry} that works. */
    public static synchronized void load(File folder) throws LibraryException {
        if (loaded) {
            return;
        }
        String override = System.getProperty(OVERRIDE);
        if (override != null) {
            loadOverride(new File(override));
        } else {
            loadFromJar(folder);
        }
        loaded = true;
    }

    private static void loadOverride(File library) throws LibraryException {
        try {
            link(library);
        } catch (LinkageError failure) {
            throw new LibraryException(failure.getMessage() + ". Check the path in -D" + OVERRIDE, failure);
        }
    }

    private static void loadFromJar(File preferred) throws LibraryException {
        List<String> failures = new ArrayList<>();
        Throwable cause = null;
        for (File folder : foldersToTry(preferred)) {
            // A new name each time: the JVM binds a file to one class loader, and overwriting a loaded one crashes it.
            File copy = new File(folder, UUID.randomUUID() + "-" + LIBRARY_NAME);
            try (InputStream library = openLibrary()) {
                if (folder.equals(preferred.getAbsoluteFile()) && !folder.isDirectory()) {
                    Files.createDirectories(folder.toPath());
                }
                deleteOldCopies(folder);
                Files.copy(library, copy.toPath());
                link(copy);
                return;
            } catch (IOException | InvalidPathException failure) {
                failures.add("cannot write the library into " + folder + " (" + failure + ")");
                cause = failure;
            } catch (LinkageError failure) {
                failures.add("cannot run the library from " + folder + " (" + failure.getMessage() + ")");
                cause = failure;
            } finally {
                // A loaded library outlives its file. Windows cannot delete it, so a later start does.
                copy.delete();
            }
        }
        throw new LibraryException(String.join("; ", failures) + ". Start Java with -Djava.io.tmpdir=FOLDER. "
                + "The folder must be writable, have free space and not be mounted noexec", cause);
    }

    private static void deleteOldCopies(File folder) {
        File[] old = folder.listFiles(file -> COPY_NAME.matcher(file.getName()).matches()
                && System.currentTimeMillis() - file.lastModified() > OLD_COPY_AGE_MILLIS);
        if (old != null) {
            Arrays.stream(old).forEach(File::delete);
        }
    }

    /** Any one folder may be read-only, be mounted noexec, or have a name that Java cannot pass to Windows' loader. */
    private static Set<File> foldersToTry(File preferred) {
        Set<File> folders = new LinkedHashSet<>();
        folders.add(preferred.getAbsoluteFile());
        for (String property : new String[] {"java.io.tmpdir", "user.home", "user.dir"}) {
            folders.add(new File(System.getProperty(property)).getAbsoluteFile());
        }
        return folders;
    }

    /** This machine's system and processor, as the jar's native folders name them. */
    private static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ")[0];
        String processor = System.getProperty("os.arch").toLowerCase(Locale.ROOT);
        return ("mac".equals(system) ? "macos" : system) + "-" + ("amd64".equals(processor) ? "x86_64" : processor);
    }

    private static InputStream openLibrary() throws IOException, LibraryException {
        String platform = platform();
        InputStream library = JarResources.open("native/" + platform + "/" + LIBRARY_NAME);
        if (library == null) {
            throw new LibraryException("this jar has no library for " + platform + ". "
                    + "Use the release jar with a 64-bit Java, or build the jar on a system like this one", null);
        }
        return library;
    }

    private static void link(File library) throws LibraryException {
        try {
            System.load(library.getAbsolutePath());
        } catch (RuntimeException failure) {
            // IllegalCallerException, which Java 8 cannot name.
            throw new LibraryException("Java does not allow native code (" + failure.getMessage() + "). "
                    + "Start the server with --enable-native-access=ALL-UNNAMED", failure);
        }
    }
}
