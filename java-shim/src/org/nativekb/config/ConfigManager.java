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
import org.nativekb.bridge.Changes;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.LoadedFile;
import org.nativekb.bridge.Problem;

/**
 * Chooses the active configuration: knockback.yml if it is valid, else the last valid version, else none. The
 * synchronized methods do file I/O, so keep them off the server's threads. If one throws, no hit and no file changes.
 */
public final class ConfigManager implements AutoCloseable {
    private static final byte[] NO_SETTINGS = "default-profile: server\n".getBytes(StandardCharsets.UTF_8);
    private static final String MAIN = ConfigFiles.MAIN;

    public final History history;
    public final LiveConfig live = new LiveConfig();

    private final Engine engine;
    private final ConfigFiles files;
    private LoadedFile loaded;
    private byte[] contents = NO_SETTINGS;
    private volatile boolean hasGoodFile;
    private volatile boolean isFileActive;
    /** False while the active backup would be rejected as knockback.yml. */
    private volatile boolean canRestore = true;
    private volatile SortedSet<String> profileNames;
    private volatile SortedSet<String> arenaNames;

    public ConfigManager(Engine engine, ConfigFiles files) {
        this.engine = engine;
        this.files = files;
        history = new History(files);
        try {
            loaded = engine.load(MAIN, contents);
        } catch (InvalidInputException invalid) {
            throw new IllegalStateException(invalid);
        }
        live.replace(loaded);
        cacheNames();
    }

    /** Sorted case-insensitively, for fast tab completion. */
    public SortedSet<String> profileNames() {
        return profileNames;
    }

    public SortedSet<String> arenaNames() {
        return arenaNames;
    }

    /** A message for admins while knockback.yml has errors. */
    public Optional<String> lastError() {
        String instead = hasGoodFile ? "NativeKB uses the last working version" : "the server uses its own knockback";
        return isFileActive ? Optional.empty() : Optional.of(MAIN + " has errors, so " + instead + ". " + howToFix());
    }

    /** Loads knockback.yml. If it has errors, this throws and the last valid version is active. */
    public synchronized ChangeResult start() throws InvalidInputException {
        byte[] lastGood = history.resume();
        if (lastGood != null && !isOnDisk(lastGood)) {
            // Also when the file is valid, so that the changes since then can be listed.
            activateBackup(lastGood);
        }
        String action = lastGood == null ? "the file at the first start" : "a file edit, found at start";
        try {
            return load(new Change(Author.SERVER, action), lastGood);
        } catch (InvalidInputException errors) {
            if (lastGood != null && !hasGoodFile) {
                // After an upgrade, the file can be invalid though it has not changed.
                activateBackup(lastGood);
            }
            canRestore = lastGood == null || isValid(lastGood);
            throw errors;
        } finally {
            if (!hasGoodFile) {
                history.forgetCurrent();
            }
        }
    }

    public synchronized ChangeResult reload(Author author) throws InvalidInputException {
        return load(new Change(author, "a file edit, loaded with /kb reload"), contents);
    }

    /** Saves and applies an edit. {@code command} is what the history shows. */
    public synchronized ChangeResult edit(Author author, String command, List<String> words)
            throws InvalidInputException {
        requireUnchangedFile();
        LoadedFile edited;
        // An active backup was loaded under another file name, which the edited file must not inherit.
        try (LoadedFile renamed = isFileActive ? null : engine.load(MAIN, contents);
                Configuration before = (renamed == null ? loaded : renamed).open()) {
            edited = before.reports().edit(words);
        }
        ChangeResult result = new ChangeResult();
        result.lines.addAll(edited.editAnswer);
        if (isFileActive && Arrays.equals(contents, edited.contents())) {
            edited.close();
        } else {
            saveAndInstall(contents, edited, new Change(author, command), result);
        }
        return result;
    }

    /** Undoes the newest change that is not undone yet, whoever made it. That includes edits by hand. */
    public synchronized ChangeResult undo(Author author) throws InvalidInputException {
        requireUnchangedFile();
        Version last = history.lastChange();
        if (last == null) {
            throw new InvalidInputException("There is nothing to undo. Type /kb history to see all versions.");
        }
        Version target = history.get(last.previous);
        ChangeResult result = new ChangeResult();
        result.undoneChanges.add(last);
        Change change = new Change(author, "/kb undo, back to version " + target.number, Instant.now(), target);
        result.lines.addAll(saveAndInstall(contents, loadVersion(target), change, result));
        return result;
    }

    /** Also replaces a file that has errors, after copying it. */
    public synchronized ChangeResult restore(Author author, int number) throws InvalidInputException {
        Version target = history.get(number);
        ChangeResult result = new ChangeResult();
        byte[] onDisk = files.has(MAIN) ? files.read(MAIN) : null;
        boolean isUnchanged = Arrays.equals(onDisk, contents);
        if (isUnchanged && number == history.currentNumber()) {
            throw new InvalidInputException("Version " + number + " is already in use.");
        } else if (onDisk != null && !isUnchanged && isValid(onDisk)) {
            throw changedElsewhere();
        }
        result.undoneChanges.addAll(history.changesAfter(number));
        Change change = new Change(author, "/kb restore " + number);
        result.lines.addAll(saveAndInstall(onDisk, loadVersion(target), change, result));
        return result;
    }

    @Override
    public synchronized void close() {
        live.close();
    }

    private String howToFix() {
        int number = history.currentNumber();
        return "Fix the file, then type /kb reload." + (number == Version.NONE || !canRestore ? ""
                : " Or type /kb restore " + number + " to go back to the last working version.");
    }

    private void activateBackup(byte[] copy) {
        try {
            activate(engine.loadCopy(ConfigFiles.LAST_GOOD, copy), copy);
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
                    : new InvalidInputException("Nothing changed, because " + MAIN + " has errors. " + howToFix());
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

    /** {@code kept} is the text of the history's current version. */
    private ChangeResult load(Change change, byte[] kept) throws InvalidInputException {
        byte[] text;
        LoadedFile next;
        try {
            text = files.read(MAIN);
            next = engine.load(MAIN, text);
        } catch (InvalidInputException errors) {
            isFileActive = false;
            throw errors;
        }
        ChangeResult result = new ChangeResult();
        result.warnings.addAll(Problem.lines(next.warnings()));
        if (history.hasCurrent() && Arrays.equals(text, kept)) {
            activateFile(next, text, result);
            return result;
        }
        List<String> changes = install(next, text, change, result);
        result.lines.addAll(changes);
        if (!changes.isEmpty() && history.lastChange() != null) {
            result.lines.add("If you did not want this, type /kb undo.");
        }
        return result;
    }

    /** Takes ownership of {@code next}, and returns the changes. */
    private List<String> saveAndInstall(byte[] expected, LoadedFile next, Change change, ChangeResult result)
            throws InvalidInputException {
        byte[] text = next.contents();
        try {
            if (expected != null && !Arrays.equals(expected, contents) && !ConfigFiles.isBlank(expected)) {
                result.warnings.add("The file had errors. It was backed up as " + files.backUpBroken() + ".");
            }
            backUpCurrentVersion();
            if (!files.save(expected, text)) {
                throw changedElsewhere();
            }
        } catch (InvalidInputException invalid) {
            next.close();
            throw invalid;
        }
        result.warnings.addAll(Problem.newSince(loaded.warnings(), next.warnings()));
        return install(next, text, change, result);
    }

    /** The file is about to be overwritten, and may be the only copy. */
    private void backUpCurrentVersion() throws InvalidInputException {
        try {
            if (hasGoodFile && !history.hasCurrent()) {
                history.add(contents, new Change(Author.SERVER, "the file before the next change"),
                        Collections.emptyList());
            }
        } catch (IOException failure) {
            throw new InvalidInputException("Nothing changed. Cannot back up the current version in "
                    + files.historyFolder() + ": " + AtomicFile.describeFailure(failure));
        }
    }

    private List<String> install(LoadedFile next, byte[] text, Change change, ChangeResult result) {
        Changes changes = Changes.NONE;
        if (hasGoodFile) {
            try (Configuration before = loaded.open(); Configuration after = next.open()) {
                changes = after.reports().changesSince(before.reports());
            }
        }
        try {
            history.add(text, change, changes.lines);
        } catch (IOException failure) {
            result.warnings.add("Cannot save this version in " + files.historyFolder() + " ("
                    + AtomicFile.describeFailure(failure) + "). /kb undo and /kb restore cannot go back to it.");
        }
        activateFile(next, text, result);
        result.hasRemovals = changes.hasRemovals;
        return changes.lines;
    }

    private void activateFile(LoadedFile next, byte[] text, ChangeResult result) {
        try {
            files.saveLastGood(text);
        } catch (IOException failure) {
            result.warnings.add("Cannot save the backup " + ConfigFiles.LAST_GOOD + " ("
                    + AtomicFile.describeFailure(failure) + ").");
        }
        isFileActive = true;
        canRestore = true;
        activate(next, text);
    }

    private void activate(LoadedFile next, byte[] text) {
        loaded = next;
        contents = text;
        hasGoodFile = true;
        live.replace(next);
        cacheNames();
    }

    private void cacheNames() {
        profileNames = sorted(live.ask(config -> config.reports().profileNames()));
        arenaNames = sorted(live.ask(config -> config.reports().arenaNames()));
    }

    private static SortedSet<String> sorted(List<String> names) {
        SortedSet<String> sorted = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        sorted.addAll(names);
        return Collections.unmodifiableSortedSet(sorted);
    }
}
