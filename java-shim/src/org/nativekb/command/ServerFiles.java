package org.nativekb.command;

import java.io.File;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.nativekb.bridge.InvalidInputException;

/** Limits a command to files of one type inside the server's folder, since its sender may have no shell access. */
final class ServerFiles implements Completer {
    private final List<File> folders;
    private final List<String> extensions;
    private final boolean acceptsFolders;

    private ServerFiles(List<File> folders, boolean acceptsFolders, String... extensions) {
        this.folders = folders;
        this.acceptsFolders = acceptsFolders;
        this.extensions = Arrays.asList(extensions);
    }

    /** A fork's knockback.yml is in the server's folder, so that comes before ours. */
    static ServerFiles configurations(File ourFolder) {
        return new ServerFiles(Arrays.asList(null, ourFolder.getParentFile(), ourFolder), true,
                ".yml", ".yaml", ".txt", ".json");
    }

    static ServerFiles recordings(File ourFolder) {
        return new ServerFiles(Arrays.asList(new File(ourFolder, "recordings"), ourFolder, null), false, ".csv");
    }

    String find(String typed) throws InvalidInputException {
        List<String> parts = Arrays.asList(typed.split("[/\\\\]", -1));
        if (parts.contains("..") || parts.get(0).isEmpty() || typed.contains(":") || typed.contains("\0")) {
            throw new InvalidInputException("The file must be inside the server's folder. "
                    + "The path cannot start with / or a drive letter, or contain '..'.");
        }
        for (File folder : folders) {
            File file = new File(folder, String.join("/", parts));
            if (accepts(file)) {
                return file.getPath();
            }
        }
        throw new InvalidInputException("Cannot find " + typed + ". Put it in "
                + (acceptsFolders ? "the server's folder, plugins or plugins/NativeKB"
                        : "plugins/NativeKB/recordings, plugins/NativeKB or the server's folder")
                + ". The file name must end in " + String.join(" or ", extensions) + ".");
    }

    @Override
    public List<String> candidates(List<String> arguments, String start) {
        List<String> names = new ArrayList<>();
        for (File folder : folders) {
            // The name comes first, because asking the disk about each file would block the server thread.
            File[] found = (folder == null ? new File(".") : folder)
                    .listFiles(file -> hasExtension(file.getName()) || acceptsFolders && file.isDirectory());
            Arrays.stream(found == null ? new File[0] : found).map(File::getName).sorted().forEach(names::add);
        }
        return names;
    }

    private boolean accepts(File file) {
        return file.isDirectory() ? acceptsFolders : file.isFile() && hasExtension(file.getName());
    }

    boolean hasExtension(String name) {
        return extensions.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
    }
}
