package org.nativekb.bridge;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The rules of one loaded file, for any thread: which facts they ask about, and which rule those facts match. */
public final class Rules {
    /** A placeholder can give a new text at every hit. */
    private static final int MAX_CACHED = 4096;
    private static final int MAX_WARM_UPS = 64;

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
    private final Set<String> lines;
    private final Map<Facts, RuleResult> cache = new ConcurrentHashMap<>();

    Rules(LoadedFile file, List<String> wanted) {
        this.file = file;
        lines = new HashSet<>(wanted);
        asksKit = lines.contains(Facts.KIT);
        asksRegions = lines.contains(Facts.WORLDGUARD);
        asksEffects = lines.contains(Facts.EFFECT);
        asksItem = lines.contains(Facts.ITEM);
        asksClient = lines.contains(Facts.CLIENT);
        asksWorld = lines.contains(Facts.WORLD);
        needsEveryMove = lines.contains("moves");
        canLookAhead = lines.contains("look-ahead");
        permissions = textsAfter(Facts.PERMISSION + " ", wanted);
        placeholders = textsAfter(Facts.PLACEHOLDER + " ", wanted);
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

    /** Looks up the facts that an older file's rules have seen, if both ask about the same things. */
    public void warmUpFrom(Rules older) {
        if (older != this && lines.equals(older.lines)) {
            older.cache.keySet().stream().limit(MAX_WARM_UPS).forEach(this::askEngine);
        }
    }

    /** Null once the file has been freed. */
    private RuleResult askEngine(Facts facts) {
        Facts copy = new Facts();
        copy.addAll(facts);
        try (Configuration view = file.open()) {
            if (view == null) {
                return null;
            }
            List<String> match = view.reports().matchingRule(copy);
            RuleResult result = new RuleResult(!match.isEmpty(), copy.toString());
            if (result.isMatch) {
                Profile profile = file.choices.profileAt(view, Integer.parseInt(match.get(0)));
                result.choice = new Choice(profile, match.get(1), false, result.facts);
            }
            if (cache.size() >= MAX_CACHED) {
                cache.clear();
            }
            cache.put(copy, result);
            return result;
        }
    }

    private static List<String> textsAfter(String start, List<String> lines) {
        return Collections.unmodifiableList(lines.stream().filter(line -> line.startsWith(start)).distinct()
                .map(line -> line.substring(start.length())).collect(Collectors.toList()));
    }
}
