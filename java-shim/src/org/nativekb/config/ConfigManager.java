package org.nativekb.config;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Edited;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.LoadedFile;

/**
 * Decides what is in force: knockback.yml when it is good, else the last one that was, else nothing. The synchronized
 * methods read and write files, so they are not for the server's threads. A refusal changes no hit and no file.
 */
public final class ConfigManager implements AutoCloseable {
    private static final byte[] NO_SETTINGS = "default-profile: server\n".getBytes(StandardCharsets.UTF_8);
    private static final String MAIN = ConfigFiles.MAIN;

    private final Engine engine;
    private final ConfigFiles files;
    private final History history;
    private final Notices notices;
    private final LiveConfig live;
    private LoadedFile loaded;
    private byte[] contents = NO_SETTINGS;
    private volatile boolean hasGoodFile;
    private volatile boolean isFileInForce;
    /** False while a copy is in force that would be refused as knockback.yml. */
    private volatile boolean canRestore = true;
    private volatile SortedSet<String> profileNames;
    private volatile SortedSet<String> arenaNames;

    public ConfigManager(Engine engine, ConfigFiles files) {
        this.engine = engine;
        this.files = files;
        history = new History(files);
        notices = new Notices(files);
        try {
            loaded = engine.load(MAIN, contents);
        } catch (InvalidInputException refusal) {
            throw new IllegalStateException(refusal);
        }
        live = new LiveConfig(loaded);
        noteNames();
    }

    public LiveConfig live() {
        return live;
    }

    public Notices notices() {
        return notices;
    }

    public History history() {
        return history;
    }

    /** Sorted in any letter case, so that a few can be found among many at once. */
    public SortedSet<String> profileNames() {
        return profileNames;
    }

    public SortedSet<String> arenaNames() {
        return arenaNames;
    }

    /** Why knockback.yml is not what is in force, if it is not. */
    public Optional<String> lastError() {
        String instead = hasGoodFile ? "NativeKB uses the last working version" : "the server uses its own knockback";
        return isFileInForce ? Optional.empty() : Optional.of(MAIN + " has errors, so " + instead + ". " + remedy());
    }

    /** Puts knockback.yml in force. If that is refused, the last good version is in force. */
    public synchronized Outcome start() throws InvalidInputException {
        byte[] lastGood = history.resume();
        if (lastGood != null && !isOnDisk(lastGood)) {
            // Also for a good file, to say what has changed since.
            putCopyInForce(lastGood);
        }
        String action = lastGood == null ? "the file at the first start" : "a file edit, found at start";
        try {
            return load(new Change(Author.SERVER, action), lastGood);
        } catch (InvalidInputException errors) {
            if (lastGood != null && !hasGoodFile) {
                // After an upgrade, the file can be refused though it has not changed.
                putCopyInForce(lastGood);
            }
            canRestore = lastGood == null || isValid(lastGood);
            throw errors;
        } finally {
            if (!hasGoodFile) {
                history.forgetCurrent();
            }
        }
    }

    public synchronized Outcome reload(Author author) throws InvalidInputException {
        return load(new Change(author, "a file edit, loaded with /kb reload"), contents);
    }

    /** Saves an edit and puts it in force. {@code command} is what the history shows. */
    public synchronized Outcome edit(Author author, String command, List<String> words) throws InvalidInputException {
        requireUnchangedFile();
        Edited edited;
        // A copy that stands in for a missing file has another name, which the edited file would keep.
        try (LoadedFile renamed = isFileInForce ? null : engine.load(MAIN, contents);
                Configuration before = (renamed == null ? loaded : renamed).open()) {
            edited = before.reports().edit(words);
        }
        Outcome outcome = new Outcome();
        outcome.lines.addAll(edited.answer());
        if (isFileInForce && Arrays.equals(contents, edited.file.contents())) {
            edited.file.close();
        } else {
            saveAndInstall(contents, edited.file, new Change(author, command), outcome);
        }
        return outcome;
    }

    /** Takes back the newest change that no undo has taken back yet, whoever made it, and by hand too. */
    public synchronized Outcome undo(Author author) throws InvalidInputException {
        requireUnchangedFile();
        Version last = history.lastChange();
        if (last == null) {
            throw new InvalidInputException("There is nothing to undo. Type /kb history to see all versions.");
        }
        Version target = history.get(last.previous);
        Outcome outcome = new Outcome();
        outcome.takenBack.add(last);
        Change change = new Change(author, "/kb undo, back to version " + target.number, Instant.now(), target);
        outcome.lines.addAll(saveAndInstall(contents, loadVersion(target), change, outcome));
        return outcome;
    }

    /** Also replaces a file that has errors, after copying it. */
    public synchronized Outcome restore(Author author, int number) throws InvalidInputException {
        Version target = history.get(number);
        Outcome outcome = new Outcome();
        byte[] onDisk = files.has(MAIN) ? files.read(MAIN) : null;
        boolean isUnchanged = Arrays.equals(onDisk, contents);
        if (isUnchanged && number == history.currentNumber()) {
            throw new InvalidInputException("Version " + number + " is already in use.");
        } else if (onDisk != null && !isUnchanged && isValid(onDisk)) {
            throw changedElsewhere();
        }
        outcome.takenBack.addAll(history.changesAfter(number));
        LoadedFile next = loadVersion(target);
        if (onDisk != null && !isUnchanged && !ConfigFiles.isBlank(onDisk)) {
            keepBrokenFile(next, outcome);
        }
        outcome.lines.addAll(saveAndInstall(onDisk, next, new Change(author, "/kb restore " + number), outcome));
        return outcome;
    }

    @Override
    public synchronized void close() {
        live.close();
    }

    private String remedy() {
        int number = history.currentNumber();
        return "Fix the file, then type /kb reload." + (number == Version.NONE || !canRestore ? ""
                : " Or type /kb restore " + number + " to go back to the last working version.");
    }

    private void putCopyInForce(byte[] copy) {
        try {
            putInForce(engine.loadCopy(ConfigFiles.LAST_GOOD, copy), copy);
        } catch (InvalidInputException errors) {
            // It was edited by hand. The history still has its text.
            hasGoodFile = false;
        }
    }

    private boolean isOnDisk(byte[] expected) {
        try {
            return Arrays.equals(expected, files.read(MAIN));
        } catch (InvalidInputException unreadable) {
            return false;
        }
    }

    private boolean isValid(byte[] text) {
        try {
            engine.load(MAIN, text).close();
            return true;
        } catch (InvalidInputException errors) {
            return false;
        }
    }

    private void requireUnchangedFile() throws InvalidInputException {
        byte[] onDisk = files.has(MAIN) ? files.read(MAIN) : contents;
        if (!Arrays.equals(onDisk, contents)) {
            throw isValid(onDisk) ? changedElsewhere()
                    : new InvalidInputException("Nothing changed, because " + MAIN + " has errors. " + remedy());
        }
    }

    private static InvalidInputException changedElsewhere() {
        return new InvalidInputException("Nothing changed, because " + MAIN + " was edited by hand or by another "
                + "server. Type /kb reload first, so that those edits are not lost.");
    }

    private LoadedFile loadVersion(Version wanted) throws InvalidInputException {
        byte[] text = history.read(wanted);
        try {
            return engine.load(MAIN, text);
        } catch (InvalidInputException errors) {
            throw new InvalidInputException(errors.getMessage().trim() + "\nNothing changed, because version "
                    + wanted.number + " has these errors. You can find its file in " + files.historyFolder() + ".");
        }
    }

    private void keepBrokenFile(LoadedFile next, Outcome outcome) throws InvalidInputException {
        try {
            outcome.warnings.add("The file had errors. It was backed up as " + files.copyBroken() + ".");
        } catch (InvalidInputException refusal) {
            next.close();
            throw refusal;
        }
    }

    /** {@code kept} is the text of the history's current version. */
    private Outcome load(Change change, byte[] kept) throws InvalidInputException {
        byte[] text;
        LoadedFile next;
        try {
            text = files.read(MAIN);
            next = engine.load(MAIN, text);
        } catch (InvalidInputException errors) {
            isFileInForce = false;
            throw errors;
        }
        Outcome outcome = new Outcome();
        outcome.warnings.addAll(next.warnings());
        if (history.hasCurrent() && Arrays.equals(text, kept)) {
            putFileInForce(next, text, outcome);
            return outcome;
        }
        List<String> changes = install(next, text, change, outcome);
        outcome.lines.addAll(changes);
        if (!changes.isEmpty() && history.lastChange() != null) {
            outcome.lines.add("If you did not want this, type /kb undo.");
        }
        return outcome;
    }

    /** Takes over {@code next}, and returns the changes. */
    private List<String> saveAndInstall(byte[] expected, LoadedFile next, Change change, Outcome outcome)
            throws InvalidInputException {
        byte[] text = next.contents();
        try {
            requireKeptVersion();
            if (!files.save(expected, text)) {
                throw changedElsewhere();
            }
        } catch (InvalidInputException refusal) {
            next.close();
            throw refusal;
        }
        outcome.warnings.addAll(Warnings.newSince(loaded.warnings(), next.warnings()));
        return install(next, text, change, outcome);
    }

    /** The file is about to be overwritten, and may hold the only copy. */
    private void requireKeptVersion() throws InvalidInputException {
        try {
            if (hasGoodFile && !history.hasCurrent()) {
                history.add(contents, new Change(Author.SERVER, "the file before the next change"),
                        Collections.emptyList());
            }
        } catch (IOException failure) {
            throw new InvalidInputException("Nothing changed. Cannot back up the current version in "
                    + files.historyFolder() + ": " + Draft.explain(failure));
        }
    }

    private List<String> install(LoadedFile next, byte[] text, Change change, Outcome outcome) {
        List<String> changes = Collections.emptyList();
        if (hasGoodFile) {
            try (Configuration before = loaded.open(); Configuration after = next.open()) {
                changes = after.reports().changesSince(before.reports());
            }
        }
        try {
            history.add(text, change, changes);
        } catch (IOException failure) {
            outcome.warnings.add("Cannot save this version in " + files.historyFolder() + " (" + Draft.explain(failure)
                    + "). /kb undo and /kb restore cannot go back to it.");
        }
        putFileInForce(next, text, outcome);
        return changes;
    }

    private void putFileInForce(LoadedFile next, byte[] text, Outcome outcome) {
        try {
            files.saveLastGood(text);
        } catch (IOException failure) {
            outcome.warnings.add("Cannot save the backup " + ConfigFiles.LAST_GOOD + " (" + Draft.explain(failure)
                    + ").");
        }
        isFileInForce = true;
        canRestore = true;
        putInForce(next, text);
    }

    private void putInForce(LoadedFile next, byte[] text) {
        loaded = next;
        contents = text;
        hasGoodFile = true;
        live.replace(next);
        noteNames();
    }

    private void noteNames() {
        try (Configuration config = live.open()) {
            profileNames = sorted(config.reports().profileNames());
            arenaNames = sorted(config.reports().arenaNames());
        }
    }

    private static SortedSet<String> sorted(List<String> names) {
        SortedSet<String> sorted = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        sorted.addAll(names);
        return Collections.unmodifiableSortedSet(sorted);
    }
}
