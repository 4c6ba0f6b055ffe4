import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** PackJar JAR FOLDER...: unlike the jar tool, it gives the same bytes for the same files, and compresses harder. */
public final class PackJar {
    /** A zip file records local time, so the same local time is the same bytes in every zone. */
    private static final long FIXED_TIME =
            LocalDateTime.of(2020, 2, 1, 12, 0).atZone(ZoneId.systemDefault()).toInstant().toEpochMilli();

    private PackJar() {
    }

    public static void main(String[] arguments) throws IOException {
        // In this order META-INF/MANIFEST.MF comes first, where JarInputStream looks for it.
        SortedMap<String, Path> files = new TreeMap<>();
        for (int i = 1; i < arguments.length; i++) {
            addFolder(files, Paths.get(arguments[i]));
        }
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(Paths.get(arguments[0])))) {
            jar.setLevel(Deflater.BEST_COMPRESSION);
            for (Map.Entry<String, Path> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTime(FIXED_TIME);
                jar.putNextEntry(entry);
                Files.copy(file.getValue(), jar);
            }
        }
    }

    private static void addFolder(Map<String, Path> files, Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            paths.filter(Files::isRegularFile).forEach(
                    path -> files.put(folder.relativize(path).toString().replace(File.separatorChar, '/'), path));
        }
    }
}
