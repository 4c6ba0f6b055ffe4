package org.nativekb.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.HitData;

/**
 * One hit, for /kb why. It references no entity. The victim's thread fills it without a lock, so a reader on another
 * thread can get a mix of two hits while the victim is being hit, and nothing worse.
 */
public final class HitReport {
    public final HitData data = new HitData();

    private long startedMillis;
    private Choice choice;
    private Outcome outcome = Outcome.APPLIED;
    private String detail;
    private String pingDeclined;
    private boolean hasData;
    private boolean isSent;
    private double sentX;
    private double sentY;
    private double sentZ;
    private int hitsDuringDelay;

    public void start(Choice chosen) {
        startedMillis = System.currentTimeMillis();
        choice = chosen;
        outcome = Outcome.APPLIED;
        detail = null;
        pingDeclined = null;
        hasData = false;
        isSent = false;
        hitsDuringDelay = 0;
    }

    public Choice choice() {
        return choice;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** {@code what} is the plugin that did it, or the kind of damage. It may be null. */
    public void setOutcome(Outcome result, String what) {
        outcome = result;
        detail = what;
    }

    /** Marks {@link #data} as filled in. */
    public void noteData() {
        hasData = true;
    }

    public void notePingDeclined(String reason) {
        pingDeclined = reason;
    }

    /** Counts a later hit that this one's hit delay blocked. */
    public void noteHitInsideWindow() {
        hitsDuringDelay++;
    }

    public void setSent(Vector velocity) {
        isSent = true;
        sentX = velocity.getX();
        sentY = velocity.getY();
        sentZ = velocity.getZ();
    }

    public long secondsAgo() {
        return TimeUnit.MILLISECONDS.toSeconds(Math.max(0, System.currentTimeMillis() - startedMillis));
    }

    public List<String> explain() {
        List<String> lines = new ArrayList<>();
        Choice chosen = choice;
        lines.add("Profile " + chosen.profile.name + ": " + chosen.rule);
        if (chosen.facts != null) {
            lines.add("The rules checked: " + chosen.facts);
        }
        if (hasData) {
            lines.addAll(data.explain(chosen.profile));
        }
        if (pingDeclined != null) {
            lines.add("Ping: not compensated, because " + pingDeclined + ".");
        }
        String cause = outcome.sentence(detail);
        if (cause != null) {
            lines.add(cause);
        }
        if (outcome != Outcome.OTHER_KIND) {
            lines.add(isSent ? HitData.explainSent(sentX, sentY, sentZ) : "Sent: nothing");
        }
        if (hitsDuringDelay > 0) {
            lines.add("After this hit, " + (hitsDuringDelay == 1 ? "1 hit" : hitsDuringDelay + " hits")
                    + " came too soon (during the hit delay) and gave no knockback.");
        }
        return lines;
    }

    /** Why the hit did not use its profile. Call only for such a hit. */
    public String shortCause() {
        return outcome.cause(detail);
    }

    String detail() {
        return detail;
    }
}
