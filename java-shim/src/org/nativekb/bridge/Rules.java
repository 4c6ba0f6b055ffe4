package org.nativekb.bridge;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The rules of one loaded file, for any thread: which facts they ask about, and which rule those facts match. */
public final class Rules {
    /** A placeholder can give a new text at every hit. */
    private static final int MAX_CACHED = 4096;

    private static final class Match {
        final int profile;
        final String rule;

        Match(int profile, String rule) {
            this.profile = profile;
            this.rule = rule;
        }
    }

    public final boolean asksKit;
    public final boolean asksRegions;
    public final boolean asksEffects;
    public final boolean asksItem;
    public final boolean asksClient;
    public final boolean asksWorld;
    public final boolean asksCombatMode;
    public final List<String> permissions;
    public final List<String> placeholders;

    /** Whether an attacker's item can choose a profile that compensates for ping, which no move can show. */
    public final boolean needsEveryMove;

    /** Whether any rule chooses a profile that compensates for ping. */
    public final boolean canLookAhead;

    private final LoadedFile file;
    /** A choice with no profile means that no rule matches. */
    private final Map<Facts, Choice> cache = new ConcurrentHashMap<>();

    /** {@code conditions} has a bit for each key that some rule has, in the order of {@link #keys}. */
    Rules(LoadedFile file, int conditions, List<String> permissions, List<String> placeholders, boolean canLookAhead,
            boolean needsEveryMove) {
        this.file = file;
        List<String> keys = keyWords();
        Predicate<String> asks = key -> (conditions >> keys.indexOf(key) & 1) != 0;
        asksKit = asks.test(Facts.KIT);
        asksRegions = asks.test(Facts.WORLDGUARD);
        asksEffects = asks.test(Facts.EFFECT);
        asksItem = asks.test(Facts.ITEM);
        asksClient = asks.test(Facts.CLIENT);
        asksWorld = asks.test(Facts.WORLD);
        asksCombatMode = asks.test(Facts.COMBAT_MODE);
        this.permissions = distinct(permissions);
        this.placeholders = distinct(placeholders);
        this.canLookAhead = canLookAhead;
        this.needsEveryMove = needsEveryMove;
    }

    /** The keys that /kb rule add takes. */
    public static List<String> keys() {
        return keyWords();
    }

    /** The usual values that the condition "client" takes. */
    public static List<String> clients() {
        return clientWords();
    }

    /** The value of "client" for a Java client's protocol number. */
    public static String clientOf(int protocol) {
        return protocolVersions(protocol);
    }

    /** The matching rule's choice, or else the place's. It keeps the facts, so that they cost one look-up next time. */
    public Choice choose(Facts facts, Choice byPlace) {
        Choice known = cache.get(facts);
        known = known == null ? askEngine(facts) : known;
        if (known == null) {
            return byPlace;
        }
        return known.profile != null ? known : new Choice(byPlace.profile, byPlace.rule, false, known.facts);
    }

    /** Null once the file has been freed. */
    private Choice askEngine(Facts facts) {
        try (Configuration view = file.open()) {
            if (view == null) {
                return null;
            }
            Match match = match(view.checkedHandle(), Utf8.bytes(facts.words));
            Choice choice = match == null ? new Choice(null, null, false, facts.toString())
                    : new Choice(file.choices.profileAt(view, match.profile), match.rule, false, facts.toString());
            if (cache.size() >= MAX_CACHED) {
                cache.clear();
            }
            cache.put(facts, choice);
            return choice;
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

    private static native String protocolVersions(int protocol);
}
