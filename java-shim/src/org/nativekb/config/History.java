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
import java.util.Arrays;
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

/**
 * The versions of knockback.yml, which one is active, and which one an undo goes back to. Each is two files on the
 * disk: its text, and a record of when and who.
 */
public final class History {
    /** This many are always kept. Older ones are kept up to the two limits below. */
    static final int MIN_VERSIONS = 50;
    static final int MAX_VERSIONS = 1000;
    static final int MAX_BYTES = 32 * 1024 * 1024;
    /** A larger text is compressed. A smaller one stays plain, so that a web panel can show it. */
    static final int MAX_PLAIN_BYTES = 256 * 1024;

    private static final String PLAIN = ".yml";
    private static final String COMPRESSED = ".yml.gz";
    private static final String RECORD = ".properties";
    private static final String NOTICES = "notices.properties";
    private static final Pattern NAME = Pattern.compile("(\\d{6,9})\\.(yml|yml\\.gz|properties)");

    private final ConfigFiles files;
    private final Path folder;
    /** Null while the active version is not in the folder. */
    private volatile Version current;

    History(ConfigFiles files) {
        this.files = files;
        folder = files.historyFolder();
    }

    /** Newest first. */
    public List<Integer> numbers() {
        return new ArrayList<>(filesByVersion().keySet());
    }

    byte[] read(Version version) throws InvalidInputException {
        Path text = textOf(version.number);
        try (InputStream stream = Files.newInputStream(text)) {
            return LockedFile.readUpToLimit(text.toString().endsWith(PLAIN) ? stream : new GZIPInputStream(stream));
        } catch (IOException failure) {
            throw new InvalidInputException("Cannot read version " + version.number + " from " + text + ": " + failure);
        }
    }

    public Version get(int number) throws InvalidInputException {
        Version version = find(number);
        if (version == null) {
            throw new InvalidInputException("There is no version " + number + ". "
                    + "Type /kb history to see all versions.");
        }
        return version;
    }

    /** The number of the active version, or 0. */
    public int currentNumber() {
        Version version = current;
        return version == null ? Version.NONE : version.number;
    }

    /** The messages that wait for players whose changes were undone. */
    public Properties readNotices() throws IOException {
        return Files.exists(folder.resolve(NOTICES)) ? readProperties(folder.resolve(NOTICES)) : new Properties();
    }

    public void saveNotices(Properties notices) throws IOException {
        saveProperties(folder.resolve(NOTICES), notices);
    }

    /** Returns the last active text, or null. It is knockback.last-good.yml if that is newer than the history. */
    byte[] resume() {
        List<Integer> numbers = numbers();
        current = numbers.isEmpty() ? null : find(numbers.get(0));
        byte[] text = null;
        try {
            text = current == null ? null : read(current);
        } catch (InvalidInputException unreadable) {
            current = null;
        }
        Instant copied = files.timeOf(ConfigFiles.LAST_GOOD);
        try {
            byte[] copy = text == null || copied.isAfter(current.time) ? files.read(ConfigFiles.LAST_GOOD) : text;
            if (!Arrays.equals(copy, text) && !ConfigFiles.isBlank(copy)) {
                text = copy;
                add(copy, new Change(Author.SERVER, "the backup in " + ConfigFiles.LAST_GOOD, copied, null),
                        Collections.emptyList());
            }
            return text;
        } catch (InvalidInputException | IOException noCopy) {
            // If the folder cannot be written, saving the next version warns about it.
            return text;
        }
    }

    /** Call when the last active version can no longer be loaded. */
    void forgetCurrent() {
        current = null;
    }

    boolean hasCurrent() {
        return find(currentNumber()) != null;
    }

    /** Stores the text that has just become active. */
    void add(byte[] text, Change change, List<String> changes) throws IOException {
        try {
            current = store(text, change.record(changes, currentNumber()));
        } catch (IOException failure) {
            current = null;
            throw failure;
        }
    }

    /** The newest change that is not undone. Null if the version before it is not kept. */
    public Version lastChange() {
        Version change = originalChange(currentNumber());
        return change != null && find(change.previous) != null ? change : null;
    }

    /** The changes that still apply and are newer than that version, newest first. */
    List<Version> changesAfter(int number) {
        List<Version> changes = new ArrayList<>();
        for (Version change = originalChange(currentNumber()); change != null && change.number > number;
                change = originalChange(change.previous)) {
            changes.add(change);
        }
        return changes;
    }

    private Version originalChange(int number) {
        Version version = find(number);
        return version == null ? null : find(version.original);
    }

    /** Null if it is not kept. */
    private Version find(int number) {
        File text = textOf(number).toFile();
        try {
            return text.exists() ? new Version(number, readProperties(file(number, RECORD))) : null;
        } catch (IOException | RuntimeException damaged) {
            // The text is what matters, and it can still be restored.
            Change unknown = new Change(new Author("somebody", false), "a change (the details are lost)",
                    Instant.ofEpochMilli(text.lastModified()), null);
            return new Version(number, unknown.record(Collections.emptyList(), number - 1));
        }
    }

    private Version store(byte[] contents, Properties record) throws IOException {
        Files.createDirectories(folder);
        NavigableMap<Integer, List<File>> versions = filesByVersion();
        int number = claimNumberAfter(versions.isEmpty() ? Version.NONE : versions.firstKey());
        boolean isLarge = contents.length > MAX_PLAIN_BYTES;
        try {
            saveProperties(file(number, RECORD), record);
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
        for (List<File> ofVersion : filesByVersion().values()) {
            versions++;
            bytes += ofVersion.stream().mapToLong(File::length).sum();
            if (versions > MAX_VERSIONS || versions > MIN_VERSIONS && bytes > MAX_BYTES) {
                ofVersion.forEach(File::delete);
            }
        }
    }

    /** By version, newest first. Other files in the folder are ignored. */
    private NavigableMap<Integer, List<File>> filesByVersion() {
        NavigableMap<Integer, List<File>> versions = new TreeMap<>(Comparator.reverseOrder());
        File[] all = folder.toFile().listFiles();
        for (File file : all == null ? new File[0] : all) {
            Matcher name = NAME.matcher(file.getName());
            if (name.matches()) {
                versions.computeIfAbsent(Integer.valueOf(name.group(1)), number -> new ArrayList<>()).add(file);
            }
        }
        versions.values().removeIf(ofVersion -> ofVersion.stream().allMatch(file -> file.getName().endsWith(RECORD)));
        return versions;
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

    private static Properties readProperties(Path file) throws IOException {
        Properties properties = new Properties();
        try (InputStream stream = Files.newInputStream(file)) {
            properties.load(stream);
        } catch (IllegalArgumentException damaged) {
            throw new IOException(file + " is damaged", damaged);
        }
        return properties;
    }

    private static void saveProperties(Path file, Properties properties) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        properties.store(bytes, null);
        AtomicFile.save(file, bytes.toByteArray());
    }
}
