package org.nativekb.bridge;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The rules of one loaded file, for any thread: which facts they ask about, and which rule those facts match. */
public final class Rules {
    /** A placeholder can give a new text at every hit. */
    private static final int MAX_CACHED = 4096;

    // The bits of nkb_condition_kind. Permissions and placeholders come as lists.
    private static final int KIT = 1;
    private static final int WORLDGUARD = 1 << 1;
    private static final int EFFECT = 1 << 3;
    private static final int ITEM = 1 << 4;
    private static final int CLIENT = 1 << 5;
    private static final int WORLD = 1 << 7;

    private static final class Match {
        final int profile;
        final String rule;

        Match(int profile, String rule) {
            this.profile = profile;
            this.rule = rule;
        }
    }

    private static final class RuleResult {
        final boolean isMatch;
        final String facts;
        /** With no match, that of the place where these facts were seen last. */
        volatile Choice choice;

        RuleResult(boolean isMatch, String facts) {
            this.isMatch = isMatch;
            this.facts = facts;
        }
    }

    public final boolean asksKit;
    public final boolean asksRegions;
    public final boolean asksEffects;
    public final boolean asksItem;
    public final boolean asksClient;
    public final boolean asksWorld;
    public final List<String> permissions;
    public final List<String> placeholders;

    /** Whether an attacker's item can choose a profile that compensates for ping, which no move can show. */
    public final boolean needsEveryMove;

    /** Whether any rule chooses a profile that compensates for ping. */
    public final boolean canLookAhead;

    private final LoadedFile file;
    private final Map<Facts, RuleResult> cache = new ConcurrentHashMap<>();

    Rules(LoadedFile file, int conditions, List<String> permissions, List<String> placeholders, boolean canLookAhead,
            boolean needsEveryMove) {
        this.file = file;
        asksKit = (conditions & KIT) != 0;
        asksRegions = (conditions & WORLDGUARD) != 0;
        asksEffects = (conditions & EFFECT) != 0;
        asksItem = (conditions & ITEM) != 0;
        asksClient = (conditions & CLIENT) != 0;
        asksWorld = (conditions & WORLD) != 0;
        this.permissions = distinct(permissions);
        this.placeholders = distinct(placeholders);
        this.canLookAhead = canLookAhead;
        this.needsEveryMove = needsEveryMove;
    }

    /** The keys that /kb rule add takes. */
    public static List<String> keys() {
        return keyWords();
    }

    /** The values that the condition "client" takes. */
    public static List<String> clients() {
        return clientWords();
    }

    /** The matching rule's choice, or else the place's. Facts that were seen before cost one look-up. */
    public Choice choose(Facts facts, Choice byPlace) {
        RuleResult known = cache.get(facts);
        known = known == null ? askEngine(facts) : known;
        if (known == null) {
            return byPlace;
        }
        Choice choice = known.choice;
        if (!known.isMatch && (choice == null || choice.profile != byPlace.profile
                || !choice.rule.equals(byPlace.rule))) {
            choice = new Choice(byPlace.profile, byPlace.rule, false, known.facts);
            known.choice = choice;
        }
        return choice;
    }

    /** Null once the file has been freed. */
    private RuleResult askEngine(Facts facts) {
        Facts copy = new Facts();
        copy.addAll(facts);
        try (Configuration view = file.open()) {
            if (view == null) {
                return null;
            }
            Match match = match(view.checkedHandle(), Utf8.bytes(copy.words()));
            RuleResult result = new RuleResult(match != null, copy.toString());
            if (result.isMatch) {
                result.choice = new Choice(file.choices.profileAt(view, match.profile), match.rule, false, result.facts);
            }
            if (cache.size() >= MAX_CACHED) {
                cache.clear();
            }
            cache.put(copy, result);
            return result;
        }
    }

    private static List<String> distinct(List<String> texts) {
        return Collections.unmodifiableList(texts.stream().distinct().collect(Collectors.toList()));
    }

    /** Null for a file with no rules. */
    static native Rules read(long config, LoadedFile file);

    static native List<Problem> findUnmatched(long config, byte[][] facts);

    /** Null if no rule matches. */
    private static native Match match(long config, byte[][] facts);

    private static native List<String> keyWords();

    private static native List<String> clientWords();
}
