package org.nativekb.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** What is true of one hit, for the rules: pairs of a condition's key, or a placeholder, and a value. */
public final class Facts {
    public static final String KIT = "kit";
    public static final String WORLDGUARD = "worldguard";
    public static final String PERMISSION = "permission";
    public static final String EFFECT = "effect";
    public static final String ITEM = "item";
    public static final String CLIENT = "client";
    public static final String PLACEHOLDER = "placeholder";
    public static final String WORLD = "world";
    public static final String COMBAT_MODE = "combat-mode";

    private static final int MAX_SHOWN_LENGTH = 80;

    /** Each name is followed by its value. */
    final List<String> words = new ArrayList<>();

    /** Does nothing for a null value. */
    public void add(String name, String value) {
        if (name != null && value != null) {
            words.add(name);
            words.add(value);
        }
    }

    public void addAll(Facts others) {
        words.addAll(others.words);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Facts && words.equals(((Facts) other).words);
    }

    @Override
    public int hashCode() {
        return words.hashCode();
    }

    /** One line for an admin. */
    @Override
    public String toString() {
        StringJoiner line = new StringJoiner(", ").setEmptyValue("nothing");
        for (int i = 0; i < words.size(); i += 2) {
            // A world's key is on a second line.
            String value = words.get(i + 1).split("\n", 2)[0];
            line.add(words.get(i) + " '" + value.substring(0, Math.min(value.length(), MAX_SHOWN_LENGTH)) + "'");
        }
        return line.toString();
    }
}
