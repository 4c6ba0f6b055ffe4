package org.nativekb.bridge;

/** One of a profile's main keys, for the chat editor. */
public final class EditorRow {
    public final String key;
    /** As the file has it. */
    public final String value;
    public final String meaning;
    /** A large and a small one down, then a small and a large one up. NaN where the key's range forbids it. */
    public final double[] steps;

    EditorRow(String key, String value, String meaning, double farDown, double down, double up, double farUp) {
        this.key = key;
        this.value = value;
        this.meaning = meaning;
        steps = new double[] {farDown, down, up, farUp};
    }
}
