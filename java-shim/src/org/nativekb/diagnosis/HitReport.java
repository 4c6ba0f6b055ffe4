package org.nativekb.diagnosis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.HitData;
import org.nativekb.bridge.Profile;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Hit;

/**
 * One hit, for /kb why and /kb doctor. The hit path says what it did, and the network thread which packets left. The
 * hit counts as the profile's only while those agree. It references no entity.
 */
public final class HitReport {
    /** A plugin could send any number. The last one is always kept. */
    private static final int MAX_PACKETS = 6;
    /** A modern server sends a projectile's push in the next tick, and a plugin's task pushes in the one after. */
    private static final int TICKS_OF_A_HIT = 2;
    private static final double LEAST_PUSH = 1e-9;

    private final long startedMillis = System.currentTimeMillis();
    private final Doctor doctor;
    private final Choice choice;
    private final HitData data;
    private final String pingDeclined;
    private final boolean isPluginDamage;
    /** Null unless the hit is a click, and some profile turns the attack cooldown off. */
    private final Profile attackersProfile;
    private final PacketLog log;
    private final int lastTick;

    /** The network thread makes the list. */
    private List<SentPacket> packets = Collections.emptyList();
    private Outcome outcome;
    private String detail;
    private Vector expected;
    private boolean expectsExplosion;
    private Outcome counted;
    private boolean isClosed;
    private int hitsDuringDelay;

    /** {@code hit} is null for an attack that was not computed, and {@code log} for a victim who has no client. */
    HitReport(Doctor doctor, Attack attack, Hit hit, PacketLog log) {
        this.doctor = doctor;
        this.log = log;
        lastTick = attack.victim.getTicksLived() + TICKS_OF_A_HIT;
        choice = attack.choice;
        isPluginDamage = attack.isPluginDamage();
        attackersProfile = hit != null && attack.isClick() && attack.player != null ? attack.player.attackersProfile
                : null;
        data = hit == null ? null : hit.data;
        pingDeclined = hit == null ? null : hit.pingDeclined;
    }

    public long secondsAgo() {
        return TimeUnit.MILLISECONDS.toSeconds(Math.max(0, System.currentTimeMillis() - startedMillis));
    }

    /** Null while the hit is on its way. */
    public synchronized Outcome outcome() {
        return outcome;
    }

    public synchronized List<String> explain() {
        List<String> lines = new ArrayList<>();
        lines.add("Profile " + choice.profile.name + ": " + choice.rule);
        if (choice.facts != null) {
            lines.add("The rules checked: " + choice.facts);
        }
        if (data != null) {
            lines.addAll(data.explain(choice.profile));
        }
        if (attackersProfile != null) {
            lines.add("The attacker's profile decides the attack cooldown: " + attackersProfile.name
                    + (attackersProfile.has(Feature.COOLDOWN_OFF) ? " has" : " does not have")
                    + " 'attack-cooldown: off'.");
        }
        if (pingDeclined != null) {
            lines.add("Ping: not compensated, because " + pingDeclined + ".");
        }
        Stream.of(outcome, counted).filter(Objects::nonNull).distinct().map(each -> each.sentence(detail))
                .filter(Objects::nonNull).forEach(lines::add);
        for (int i = 0; i < packets.size(); i++) {
            lines.add((i == 0 ? "Sent: " : "Then sent: ") + packets.get(i));
        }
        if (packets.isEmpty()) {
            lines.add(log != null && log.isProved() ? "Sent: nothing" : "Sent: not observed");
        }
        if (hitsDuringDelay > 0) {
            lines.add("After this hit, " + (hitsDuringDelay == 1 ? "1 hit" : hitsDuringDelay + " hits")
                    + " came too soon (during the hit delay) and gave no knockback.");
        }
        return lines;
    }

    /**
     * {@code what} is the plugin that did it, or the kind of damage. {@code push} is null unless it is the profile's.
     */
    synchronized void end(Outcome result, String what, Vector push, boolean isExplosion) {
        outcome = result;
        detail = what;
        // An explosion's packet that adds nothing cannot be told from one that is only for the sound.
        expected = isExplosion && push.length() < LEAST_PUSH ? null : push;
        expectsExplosion = isExplosion;
        judge();
    }

    /** Whether a packet that leaves in this tick of the victim's still belongs to the hit. */
    synchronized boolean isOpenIn(int tick) {
        return !isClosed && tick <= lastTick;
    }

    /** Returns whether the hit has now been judged. A network thread that is behind may bring its own packet late. */
    synchronized boolean offer(SentPacket packet, int tick) {
        if (!isOpenIn(tick) && (isClosed || !packets.isEmpty() || !isExpected(packet))) {
            return false;
        }
        packets = new ArrayList<>(packets.subList(0, Math.min(packets.size(), MAX_PACKETS - 1)));
        packets.add(packet);
        judge();
        return outcome != null;
    }

    /** No more packets belong to it. */
    synchronized void close() {
        isClosed = true;
        judge();
    }

    /** Counts a later hit that this one's hit delay blocked. */
    synchronized void noteHitInsideWindow() {
        hitsDuringDelay++;
    }

    private boolean isExpected(SentPacket packet) {
        return expected != null && packet.isExplosion == expectsExplosion && packet.carries(expected);
    }

    private void judge() {
        Outcome verdict = expected == null || log == null ? outcome : judgeByPackets();
        if (verdict != null && verdict != counted) {
            doctor.count(verdict, counted, detail, isPluginDamage);
            counted = verdict;
        }
    }

    /** Null while that cannot be said yet. */
    private Outcome judgeByPackets() {
        for (int i = packets.size() - 1; i >= 0; i--) {
            // What an explosion adds leaves a velocity in place, and the game sends its own velocity after a blast.
            if (expectsExplosion == packets.get(i).isExplosion) {
                return isExpected(packets.get(i)) ? outcome : Outcome.OTHER_PACKET;
            }
        }
        if (expectsExplosion && !packets.isEmpty()) {
            // A plugin that keeps the blocks whole stops the explosion's packet too.
            return outcome;
        }
        if (!log.isWatching()) {
            return Outcome.NOT_OBSERVED;
        }
        if (isClosed && !log.isProved()) {
            doctor.warnOfServer(Doctor.UNSEEN_PACKETS, new IllegalStateException("no velocity packet has come by"));
            return Outcome.NOT_OBSERVED;
        }
        return isClosed ? Outcome.NOT_SENT : null;
    }
}
