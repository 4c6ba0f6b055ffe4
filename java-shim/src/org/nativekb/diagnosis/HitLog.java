package org.nativekb.diagnosis;

import org.bukkit.util.Vector;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Hit;

/** Where the hit path says what became of each hit. Nothing that it does depends on an answer from here. */
public final class HitLog {
    /** An older hit's window is long over, whatever its delay. */
    private static final int RECENT_SECONDS = 6;

    /** Told of each hit as it ends, on the hit's thread. */
    public interface Observer {
        /** {@code velocity} is null if the hit did not get its profile, and {@code cause} then says why. */
        void onHit(Attack attack, Vector velocity, String cause);
    }

    private final Doctor doctor;
    private final Recorder recorder;
    private volatile Observer observer;

    public HitLog(Doctor doctor, Recorder recorder) {
        this.doctor = doctor;
        this.recorder = recorder;
    }

    /** Null for nobody. */
    public void setObserver(Observer next) {
        observer = next;
    }

    /** Before the server pushes. {@code hit} is null for an attack that was not computed. */
    public HitReport begin(Attack attack, Hit hit) {
        HitReport report = newReport(attack, hit);
        if (attack.hasClient()) {
            attack.player.packets.begin(report);
        }
        return report;
    }

    /**
     * The profile's push is about to leave: as a velocity, or unless {@code added} is null, as what an explosion adds.
     */
    public void applied(HitReport report, Hit hit, Outcome outcome, String plugin, Vector velocity, Vector added) {
        report.end(outcome, plugin, added == null ? velocity : added, added != null);
        if (outcome == Outcome.APPLIED && hit.attack.player != null) {
            recorder.add(hit.attack.choice.profile, hit.data);
        }
        Observer told = observer;
        if (told != null) {
            told.onHit(hit.attack, velocity, null);
        }
    }

    /** The hit does not get its profile. {@code detail} is the plugin that did it, or the kind of damage; or null. */
    public void left(HitReport report, Attack attack, Outcome outcome, String detail) {
        report.end(outcome, detail, null, false);
        Observer told = observer;
        // A click during the hit delay would overwrite the line about the hit that landed.
        if (told != null && outcome != Outcome.INSIDE_WINDOW) {
            told.onHit(attack, null, outcome.cause(detail));
        }
    }

    /** For an attack on which the server gives no push. Only those on players are counted and explained. */
    public void stopped(Attack attack, Outcome outcome, String detail) {
        if (attack.player == null) {
            return;
        }
        // Some servers fire an event for every click inside the window, and those must not hide the hit that landed.
        HitReport earlier = attack.player.lastHit;
        if (outcome == Outcome.INSIDE_WINDOW && earlier != null && earlier.secondsAgo() < RECENT_SECONDS) {
            earlier.noteHitInsideWindow();
            doctor.count(outcome, null, null, false);
            return;
        }
        HitReport report = newReport(attack, null);
        if (attack.hasClient()) {
            attack.player.packets.beginIfFree(report);
        }
        left(report, attack, outcome, detail);
    }

    /** A fall or fire makes the server send the velocity too, and that packet is not the last hit's. */
    public void noteOtherDamage(Attack damage) {
        if (damage.hasClient()) {
            damage.player.packets.begin(null);
        }
    }

    public boolean isRecording() {
        return recorder.isRunning();
    }

    /** What the server made of a hit that no profile covers. */
    public void record(Hit hit, Vector serversResult) {
        recorder.add(hit.attack.choice.profile,
                hit.data.withServerResult(serversResult.getX(), serversResult.getY(), serversResult.getZ()));
    }

    private HitReport newReport(Attack attack, Hit hit) {
        HitReport report = new HitReport(doctor, attack, hit, attack.hasClient() ? attack.player.packets : null);
        if (attack.player != null) {
            attack.player.lastHit = report;
        }
        return report;
    }
}
