package org.nativekb.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** What the engine can say about a configuration. It follows its view's rules on threads. */
public final class Reports {
    private final Configuration view;

    Reports(Configuration view) {
        this.view = view;
    }

    public String summary() {
        return summaryOf(view.checkedHandle()).trim();
    }

    public List<String> list() {
        return Utf8.lines(listOf(view.checkedHandle()));
    }

    /** Empty for a file with no rules. */
    public List<String> rules() {
        return Utf8.lines(rulesOf(view.checkedHandle()));
    }

    public List<String> profileNames() {
        return untilNull(index -> profileName(view.checkedHandle(), index));
    }

    public List<String> arenaNames() {
        return untilNull(index -> arenaName(view.checkedHandle(), index));
    }

    /** Empty for an unknown profile. */
    public List<String> keyNames(String profile) {
        return keysOf(view.checkedHandle(), Utf8.bytes(profile));
    }

    /** The words that a key takes. Empty for an unknown profile or key, and for a number. */
    public List<String> keyChoices(String profile, String key) {
        return choicesOf(view.checkedHandle(), Utf8.bytes(profile), Utf8.bytes(key));
    }

    /** Null for an unknown profile or key. */
    public String valueOf(String profile, String key) {
        return valueOfKey(view.checkedHandle(), Utf8.bytes(profile), Utf8.bytes(key));
    }

    public List<Problem> unmatchedArenas(List<String> loadedWorlds) {
        return findUnmatchedArenas(view.checkedHandle(), Utf8.bytes(loadedWorlds));
    }

    public List<Problem> unmatchedRules(Facts possible) {
        return Rules.findUnmatched(view.checkedHandle(), Utf8.bytes(possible.words));
    }

    /** Empty for a profile that uses the server's own knockback. */
    public List<EditorRow> editorRows(String profile) throws InvalidInputException {
        return editorRowsOf(view.checkedHandle(), indexOfProfile(profile));
    }

    /** What a normal and a sprint hit do. */
    public List<String> usualHits(String profile) throws InvalidInputException {
        return Utf8.lines(usualHitsOf(view.checkedHandle(), indexOfProfile(profile)));
    }

    /**
     * The words after "bind ARENA PROFILE", with the sender's place put in for "here", ~ and a missing world.
     * {@code world} is empty for a sender who is not a player.
     */
    public List<String> fillInPlace(String arena, List<String> words, String world, double x, double y, double z)
            throws InvalidInputException {
        return fillIn(view.checkedHandle(), Utf8.bytes(arena), Utf8.bytes(words), Utf8.bytes(world), x, y, z);
    }

    /** The words are a /kb subcommand's, its name first. Nothing is saved or applied. The caller closes the result. */
    public LoadedFile edit(List<String> words) throws InvalidInputException {
        return Native.edit(view.checkedHandle(), view.file().contents, Utf8.bytes(words));
    }

    public Changes changesSince(Reports before) {
        return changes(before.view.checkedHandle(), view.checkedHandle());
    }

    int indexOfProfile(String name) throws InvalidInputException {
        return findProfile(view.checkedHandle(), Utf8.bytes(name));
    }

    private static List<String> untilNull(IntFunction<String> nameAt) {
        List<String> names = new ArrayList<>();
        for (String name = nameAt.apply(0); name != null; name = nameAt.apply(names.size())) {
            names.add(name);
        }
        return names;
    }

    /** Null for an index past the end. */
    static native String profileName(long config, int profile);

    /** Describes the default profile's place for an arena of -1. */
    static native String describeArena(long config, int arena);

    static native Changes changes(long before, long after);

    private static native String arenaName(long config, int arena);

    private static native int findProfile(long config, byte[] name) throws InvalidInputException;

    private static native String summaryOf(long config);

    private static native String listOf(long config);

    private static native String rulesOf(long config);

    private static native List<String> keysOf(long config, byte[] profile);

    private static native List<String> choicesOf(long config, byte[] profile, byte[] key);

    private static native String valueOfKey(long config, byte[] profile, byte[] key);

    private static native List<Problem> findUnmatchedArenas(long config, byte[][] worlds);

    private static native List<EditorRow> editorRowsOf(long config, int profile);

    private static native String usualHitsOf(long config, int profile);

    private static native List<String> fillIn(long config, byte[] arena, byte[][] words, byte[] world, double x,
            double y, double z) throws InvalidInputException;
}
