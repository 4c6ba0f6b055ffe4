package org.nativekb.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.bukkit.util.Vector;
import org.nativekb.bridge.HitRecord;

/** What became of one hit. The victim's thread fills it, and any thread may read it. It holds no entity. */
public final class HitReport {
    private final long started = System.nanoTime();
    private final List<String> notes = new CopyOnWriteArrayList<>();
    private volatile HitRecord record;
    private volatile Vector sent;
    private volatile boolean wasInterferedWith;

    /** Null for a hit that never reached the engine. */
    public HitRecord record() {
        return record;
    }

    public void setRecord(HitRecord engines) {
        record = engines;
    }

    /** Null for nothing. */
    public void setSent(Vector velocity) {
        sent = velocity == null ? null : velocity.clone();
    }

    public void note(String sentence) {
        notes.add(sentence);
    }

    public void noteInterference(String sentence) {
        note(sentence);
        wasInterferedWith = true;
    }

    public long secondsAgo() {
        return TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started);
    }

    public List<String> explain() {
        List<String> lines = new ArrayList<>();
        if (record != null) {
            lines.add("Profile " + record.choice.profile.name + ": " + record.choice.rule);
            lines.addAll(record.explain());
        }
        lines.addAll(notes);
        lines.add(sent == null ? "Sent: nothing" : record.explainSent(sent.getX(), sent.getY(), sent.getZ()));
        return lines;
    }

    boolean wentOutAsComputed() {
        return sent != null && !wasInterferedWith;
    }
}
