package org.nativekb.bridge;

import java.util.Arrays;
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

    private static final int USUAL_WORDS = 8;
    private static final int MAX_SHOWN_LENGTH = 80;

    private String[] words = new String[USUAL_WORDS];
    private int count;

    public void clear() {
        count = 0;
    }

    /** Does nothing for a null value. */
    public void add(String name, String value) {
        if (name == null || value == null) {
            return;
        }
        if (count == words.length) {
            words = Arrays.copyOf(words, 2 * count);
        }
        words[count++] = name;
        words[count++] = value;
    }

    public void addAll(Facts others) {
        for (int i = 0, end = others.count; i < end; i += 2) {
            add(others.words[i], others.words[i + 1]);
        }
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Facts) || ((Facts) other).count != count) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            if (!words[i].equals(((Facts) other).words[i])) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < count; i++) {
            hash = 31 * hash + words[i].hashCode();
        }
        return hash;
    }

    /** One line for an admin. */
    @Override
    public String toString() {
        StringJoiner line = new StringJoiner(", ").setEmptyValue("nothing");
        for (int i = 0; i < count; i += 2) {
            // A world's key is on a second line.
            String value = words[i + 1].split("\n", 2)[0];
            line.add(words[i] + " '" + value.substring(0, Math.min(value.length(), MAX_SHOWN_LENGTH)) + "'");
        }
        return line.toString();
    }

    List<String> words() {
        return Arrays.asList(words).subList(0, count);
    }
}
