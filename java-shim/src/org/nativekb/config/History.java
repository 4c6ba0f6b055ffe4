package org.nativekb.config;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.nativekb.bridge.InvalidInputException;

/** The versions of knockback.yml, which one is active, and which one an undo goes back to. Reads the disk. */
public final class History {
    private final ConfigFiles files;
    private final HistoryFolder folder;
    /** Null while the active version is not in the folder. */
    private volatile Version current;

    History(ConfigFiles files) {
        this.files = files;
        folder = new HistoryFolder(files.historyFolder());
    }

    /** Newest first. */
    public List<Integer> numbers() {
        return folder.numbers();
    }

    public Version get(int number) throws InvalidInputException {
        Version version = folder.find(number);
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

    byte[] read(Version version) throws InvalidInputException {
        return folder.read(version);
    }

    /** Returns the last active text, or null. It is knockback.last-good.yml if that is newer than the history. */
    byte[] resume() {
        List<Integer> numbers = numbers();
        current = numbers.isEmpty() ? null : folder.find(numbers.get(0));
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
        return folder.find(currentNumber()) != null;
    }

    /** Stores the text that has just become active. */
    void add(byte[] text, Change change, List<String> changes) throws IOException {
        try {
            current = folder.add(text, Version.record(change, changes, currentNumber()));
        } catch (IOException failure) {
            current = null;
            throw failure;
        }
    }

    /** The newest change that is not undone. Null if the version before it is not kept. */
    public Version lastChange() {
        Version change = originalChange(currentNumber());
        return change != null && folder.find(change.previous) != null ? change : null;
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
        Version version = folder.find(number);
        return version == null ? null : folder.find(version.original);
    }
}
