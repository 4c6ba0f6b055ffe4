package org.nativekb.bridge;

import java.util.List;

/** What the engine made of one hit. It outlives its configuration, and any thread may read it. */
public final class HitRecord {
    public final Choice choice;
    private final byte[] copy;

    HitRecord(Choice choice, byte[] copy) {
        this.choice = choice;
        this.copy = copy;
    }

    /** The inputs and each stage's share, or why the hit was left alone. */
    public List<String> explain() {
        return Utf8.lines(Utf8.text(Library.explainHit(copy)));
    }

    public String explainSent(double x, double y, double z) {
        return Utf8.text(Library.explainSent(x, y, z)).trim();
    }

    /** A line of CSV under {@link Engine#recordingHeader}; empty for a hit that cannot be replayed. */
    public byte[] recordingRow() {
        return Library.recordingRow(copy, Utf8.bytes(choice.profile.name));
    }
}
