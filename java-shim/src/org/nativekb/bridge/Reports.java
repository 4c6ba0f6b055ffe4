package org.nativekb.bridge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What the engine can say about a configuration, in lines of text. It follows its view's rules on threads. */
public final class Reports {
    private final Configuration view;

    Reports(Configuration view) {
        this.view = view;
    }

    public String summary() {
        return certainReport(Native.SUMMARY).get(0);
    }

    public List<String> list() {
        return certainReport(Native.LIST);
    }

    public List<String> profileNames() {
        return certainReport(Native.PROFILE_NAMES);
    }

    public List<String> arenaNames() {
        return certainReport(Native.ARENA_NAMES);
    }

    /** Given a profile, its keys. Given a key too, the words that it takes. */
    public List<String> keyNames(List<String> profileAndKey) {
        return certainReport(Native.KEY_NAMES, profileAndKey.toArray(new String[0]));
    }

    public List<String> unmatchedArenas(List<String> loadedWorlds) {
        return certainReport(Native.UNMATCHED_ARENAS, loadedWorlds.toArray(new String[0]));
    }

    /** Empty for a file with no rules. */
    public List<String> rules() {
        return certainReport(Native.RULE_LIST);
    }

    public List<String> unmatchedRules(Facts possible) {
        return certainReport(Native.UNMATCHED_RULES, possible.words().toArray(new String[0]));
    }

    /** Null for an unknown profile or key. */
    public String valueOf(String profile, String key) {
        List<String> lines = certainReport(Native.KEY_VALUE, profile, key);
        return lines.isEmpty() ? null : lines.get(0);
    }

    /** Answers one of the nkb command's queries, given its arguments as chat words. */
    public QueryResult ask(String query, List<String> words) throws InvalidInputException {
        List<String> arguments = new ArrayList<>(words);
        arguments.add(0, query);
        return new QueryResult(text(Native.QUERY, arguments));
    }

    /** A line for each option, which starts with its name. */
    public List<String> optionsOf(String query) {
        return certainReport(Native.QUERY_OPTIONS, query);
    }

    /** The words that one of predict's options takes. */
    public List<String> choicesOf(String option) {
        return certainReport(Native.OPTION_CHOICES, option);
    }

    /** In the form that native/report/tuning_report.h gives. */
    public List<String> editorLines(String profile) throws InvalidInputException {
        return report(Native.EDITOR, Arrays.asList(profile));
    }

    public PushFigures figuresOf(double x, double y, double z) {
        return new PushFigures(certainReport(Native.PUSH, Double.toString(x), Double.toString(y), Double.toString(z)));
    }

    /** The name that {@code typed} is a likely misspelling of. */
    public Optional<String> nearestName(String typed, List<String> names) {
        List<String> words = new ArrayList<>(names);
        words.add(0, typed);
        return certainReport(Native.NEAREST_NAME, words.toArray(new String[0])).stream().findFirst();
    }

    /** The words are a /kb subcommand's, its name first. Nothing is saved or applied. */
    public Edited edit(List<String> words) throws InvalidInputException {
        return new Edited(view.checkedHandle(), view.file().contents, Utf8.bytes(words));
    }

    /** What has been removed, changed and added since {@code before}. Empty if the settings are the same. */
    public List<String> changesSince(Reports before) {
        return Utf8.lines(Utf8.text(Edits.changes(before.view.checkedHandle(), view.checkedHandle())));
    }

    int indexOfProfile(String name) throws InvalidInputException {
        return Integer.parseInt(report(Native.PROFILE_INDEX, Arrays.asList(name)).get(0));
    }

    String profileName(int index) {
        return certainReport(Native.PROFILE_NAME, Integer.toString(index)).get(0);
    }

    List<String> wantedFacts() {
        return certainReport(Native.WANTED_FACTS);
    }

    /** The index of its profile, then the rule in words. Empty if no rule matches. */
    List<String> matchingRule(Facts facts) {
        return certainReport(Native.MATCHING_RULE, facts.words().toArray(new String[0]));
    }

    String rule(int arena) {
        return certainReport(Native.RULE, Integer.toString(arena)).get(0);
    }

    private String text(int report, List<String> arguments) throws InvalidInputException {
        byte[][] words = Utf8.bytes(arguments);
        return Utf8.text(Native.report(view.checkedHandle(), report, words));
    }

    private List<String> report(int report, List<String> arguments) throws InvalidInputException {
        return Utf8.lines(text(report, arguments));
    }

    private List<String> certainReport(int report, String... arguments) {
        try {
            return report(report, Arrays.asList(arguments));
        } catch (InvalidInputException refusal) {
            throw new IllegalStateException(refusal);
        }
    }
}
