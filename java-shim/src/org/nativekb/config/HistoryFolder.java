package org.nativekb.config;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.Properties;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.nativekb.bridge.InvalidInputException;

/** Stores the versions of knockback.yml. Each is two files: its text, and a record of when and who. */
final class HistoryFolder {
    /** This many are always kept. Older ones are kept up to the two limits below. */
    static final int MIN_VERSIONS = 50;
    static final int MAX_VERSIONS = 1000;
    static final int MAX_BYTES = 32 * 1024 * 1024;
    /** A larger text is compressed. A smaller one stays plain, so that a web panel can show it. */
    static final int MAX_PLAIN_BYTES = 256 * 1024;

    private static final String PLAIN = ".yml";
    private static final String COMPRESSED = ".yml.gz";
    private static final String RECORD = ".properties";
    private static final Pattern NAME = Pattern.compile("(\\d{6,9})\\.(yml|yml\\.gz|properties)");

    private final Path folder;

    HistoryFolder(Path folder) {
        this.folder = folder;
    }

    /** Newest first. */
    List<Integer> numbers() {
        return new ArrayList<>(files().keySet());
    }

    /** Null if it is not kept. */
    Version find(int number) {
        File text = textOf(number).toFile();
        try {
            return text.exists() ? new Version(number, PropertyFiles.read(file(number, RECORD))) : null;
        } catch (IOException | RuntimeException damaged) {
            // The text is what matters, and it can still be restored.
            Change unknown = new Change(new Author("somebody", false), "a change (the details are lost)",
                    Instant.ofEpochMilli(text.lastModified()), null);
            return new Version(number, Version.record(unknown, Collections.emptyList(), number - 1));
        }
    }

    byte[] read(Version version) throws InvalidInputException {
        Path text = textOf(version.number);
        try (InputStream stream = Files.newInputStream(text)) {
            return LockedFile.readUpToLimit(text.toString().endsWith(PLAIN) ? stream : new GZIPInputStream(stream));
        } catch (IOException failure) {
            throw new InvalidInputException("Cannot read version " + version.number + " from " + text + ": " + failure);
        }
    }

    Version add(byte[] contents, Properties record) throws IOException {
        Files.createDirectories(folder);
        NavigableMap<Integer, List<File>> files = files();
        int number = claimNumberAfter(files.isEmpty() ? Version.NONE : files.firstKey());
        boolean isLarge = contents.length > MAX_PLAIN_BYTES;
        try {
            PropertyFiles.save(file(number, RECORD), record);
            // The text is written last and atomically, because a version exists once its text does.
            AtomicFile.save(file(number, isLarge ? COMPRESSED : PLAIN), isLarge ? compress(contents) : contents);
        } catch (IOException failure) {
            Files.deleteIfExists(file(number, RECORD));
            throw failure;
        }
        prune();
        return new Version(number, record);
    }

    /** Two servers may share the whole folder. */
    private int claimNumberAfter(int last) throws IOException {
        for (int number = last + 1;; number++) {
            try {
                Files.createFile(file(number, RECORD));
                return number;
            } catch (FileAlreadyExistsException taken) {
                continue;
            }
        }
    }

    private void prune() {
        int versions = 0;
        long bytes = 0;
        for (List<File> ofVersion : files().values()) {
            versions++;
            bytes += ofVersion.stream().mapToLong(File::length).sum();
            if (versions > MAX_VERSIONS || versions > MIN_VERSIONS && bytes > MAX_BYTES) {
                ofVersion.forEach(File::delete);
            }
        }
    }

    /** By version, newest first. Other files in the folder are ignored. */
    private NavigableMap<Integer, List<File>> files() {
        NavigableMap<Integer, List<File>> files = new TreeMap<>(Comparator.reverseOrder());
        File[] all = folder.toFile().listFiles();
        for (File file : all == null ? new File[0] : all) {
            Matcher name = NAME.matcher(file.getName());
            if (name.matches()) {
                files.computeIfAbsent(Integer.valueOf(name.group(1)), number -> new ArrayList<>()).add(file);
            }
        }
        files.values().removeIf(ofVersion -> ofVersion.stream().allMatch(file -> file.getName().endsWith(RECORD)));
        return files;
    }

    private Path textOf(int number) {
        return Files.exists(file(number, COMPRESSED)) ? file(number, COMPRESSED) : file(number, PLAIN);
    }

    private Path file(int number, String extension) {
        return folder.resolve(String.format(Locale.ROOT, "%06d%s", number, extension));
    }

    private static byte[] compress(byte[] contents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(bytes) {
            {
                def.setLevel(Deflater.BEST_SPEED);
            }
        }) {
            gzip.write(contents);
        }
        return bytes.toByteArray();
    }
}
