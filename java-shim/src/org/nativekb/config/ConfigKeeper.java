package org.nativekb.config;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.nativekb.bridge.Edited;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.LoadedFile;
import org.nativekb.bridge.RefusedException;

/** Decides what is in force: knockback.yml when it is good, else the last one that was, else nothing. */
public final class ConfigKeeper {
    private static final int MOST_UNDOS = 20;

    private static final class Undo {
        final String command;
        final byte[] contents;

        Undo(String command, byte[] contents) {
            this.command = command;
            this.contents = contents;
        }
    }

    private final Engine engine;
    private final ConfigFiles files;
    private final LiveConfig live;
    private final Deque<Undo> undos = new ArrayDeque<>();
    private volatile boolean hasGoodFile;
    private volatile boolean isFileInForce;

    public ConfigKeeper(Engine engine, ConfigFiles files) {
        this.engine = engine;
        this.files = files;
        try {
            live = new LiveConfig(engine.load(ConfigFiles.MAIN, new byte[0]));
        } catch (RefusedException refusal) {
            throw new IllegalStateException(refusal);
        }
    }

    public LiveConfig live() {
        return live;
    }

    /** Why knockback.yml is not what is in force, if it is not. */
    public Optional<String> trouble() {
        String instead = hasGoodFile ? "the last good configuration is in force" : "the server keeps its own knockback";
        return isFileInForce ? Optional.empty()
                : Optional.of(ConfigFiles.MAIN + " has errors, so " + instead + ". Fix it, then run /kb reload.");
    }

    /** Puts knockback.yml in force, and returns its warnings. A refusal changes no hit. */
    public synchronized List<String> reload() throws RefusedException {
        isFileInForce = false;
        LoadedFile loaded = engine.load(ConfigFiles.MAIN, files.read(ConfigFiles.MAIN));
        // An undo would now take the admin's own edits with it.
        if (!Arrays.equals(loaded.contents(), live.file().contents())) {
            undos.clear();
        }
        List<String> warnings = new ArrayList<>(loaded.warnings());
        install(loaded).ifPresent(warnings::add);
        return warnings;
    }

    /** Puts the saved copy in force, if there is one. */
    public synchronized void restoreLastGood() throws RefusedException {
        if (files.hasLastGood()) {
            live.replace(engine.load(ConfigFiles.LAST_GOOD, files.read(ConfigFiles.LAST_GOOD)));
            hasGoodFile = true;
        }
    }

    /** Saves an edit and puts it in force, or does neither. Returns what to tell the admin. */
    public synchronized List<String> edit(String command, List<String> words) throws RefusedException {
        byte[] before = live.file().contents();
        Edited edited = live.current().reports().edit(words);
        List<String> answer = new ArrayList<>(edited.answer);
        if (!Arrays.equals(before, edited.contents)) {
            answer.addAll(saveAndInstall(edited.contents));
            undos.push(new Undo(command, before));
        }
        if (undos.size() > MOST_UNDOS) {
            undos.removeLast();
        }
        return answer;
    }

    /** Returns the command that it took back. */
    public synchronized String undo() throws RefusedException {
        if (undos.isEmpty()) {
            throw new RefusedException("There is no edit to undo since knockback.yml was loaded.");
        }
        saveAndInstall(undos.peek().contents);
        return undos.pop().command;
    }

    /** Returns the warnings that are new. */
    private List<String> saveAndInstall(byte[] contents) throws RefusedException {
        LoadedFile old = live.file();
        LoadedFile next = engine.load(ConfigFiles.MAIN, contents);
        try {
            files.save(old.contents(), contents);
        } catch (RefusedException refusal) {
            next.close();
            throw refusal;
        }
        Set<String> known = old.warnings().stream().map(ConfigKeeper::withoutPlaces).collect(Collectors.toSet());
        List<String> warnings = new ArrayList<>(next.warnings());
        warnings.removeIf(warning -> known.contains(withoutPlaces(warning)));
        install(next).ifPresent(warnings::add);
        return warnings;
    }

    private static String withoutPlaces(String warning) {
        return warning.replaceAll(":\\d+:\\d+:|line \\d+", "");
    }

    /** Returns a warning if the copy cannot be kept. An empty file, as a failed upload leaves, is not worth one. */
    private Optional<String> install(LoadedFile loaded) {
        live.replace(loaded);
        hasGoodFile = true;
        isFileInForce = true;
        try {
            if (loaded.contents().length > 0) {
                files.saveLastGood(loaded.contents());
            }
            return Optional.empty();
        } catch (IOException failure) {
            return Optional.of(ConfigFiles.LAST_GOOD + ": warning: cannot save this copy (" + Draft.explain(failure)
                    + "), so a restart with errors in " + ConfigFiles.MAIN + " would not bring these settings back");
        }
    }
}
