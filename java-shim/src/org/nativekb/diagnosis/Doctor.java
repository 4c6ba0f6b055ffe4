package org.nativekb.diagnosis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Counts the outcomes of hits for /kb doctor, and logs each problem once. Thread-safe. */
public final class Doctor {
    // For warnOfServer.
    public static final String UNSEEN_PACKETS = "see which packets players get. /kb why says 'not observed', and "
            + "'attack-buffer' may not work. Knockback is not affected";

    /** One changed hit is a launch pad or an ability. */
    private static final int CHANGES_TO_WARN = 2;
    /** A practice plugin stops the loser right after the last hit of each match. That is rarer than this. */
    private static final int HITS_PER_OTHER_PACKET = 10;
    private static final String OLD_COMBAT = "OldCombatMechanics";
    private static final String OLD_COMBAT_FIX = "In plugins/" + OLD_COMBAT
            + "/config.yml, turn off the modules old-player-knockback and old-fishing-knockback.";

    private final Logger logger;
    private final Predicate<String> isPluginEnabled;
    private final AtomicLongArray counts = new AtomicLongArray(Outcome.values().length);
    private final List<String> facts = new ArrayList<>();
    private final Map<String, String> problems = new LinkedHashMap<>();

    public Doctor(Logger logger, Predicate<String> isPluginEnabled) {
        this.logger = logger;
        this.isPluginEnabled = isPluginEnabled;
    }

    /** Logs a fact about this server that needs no action. */
    public synchronized void inform(String fact) {
        facts.add(fact);
        logger.info(fact);
    }

    /** Warns only once for each cause. */
    public synchronized void warn(String cause, String message) {
        if (problems.putIfAbsent(cause, message) == null) {
            logger.warning(message);
        }
    }

    /** The server is not built as expected. {@code problem} goes on from "NativeKB cannot". */
    public synchronized void warnOfServer(String problem, Throwable failure) {
        Throwable cause = failure.getCause() == null ? failure : failure.getCause();
        warn(problem, "On this server, NativeKB cannot " + problem + ". Everything else works. (" + cause + ")");
    }

    /** An exception in one of the plugin's listeners. */
    public synchronized void noteFailure(Throwable failure) {
        String message = "NativeKB failed while it handled an event (" + failure.getClass().getName() + "), so some "
                + "hits may use the server's own knockback. Restart the server. If it happens again, report it as a "
                + "bug.";
        if (problems.putIfAbsent(failure.getClass().getName(), message) == null) {
            logger.log(Level.SEVERE, message, failure);
        }
    }

    /** {@code moreProblems} are current problems that were not logged. */
    public synchronized List<String> report(List<String> moreProblems) {
        List<String> lines = new ArrayList<>(facts);
        long total = 0;
        for (Outcome outcome : Outcome.values()) {
            long count = counts.get(outcome.ordinal());
            total += count;
            if (count > 0 || outcome == Outcome.APPLIED) {
                lines.add("  " + outcome.counted(count));
            }
        }
        lines.add(facts.size(), "Hits since NativeKB started: " + total);
        problems.values().forEach(problem -> lines.add("Problem: " + problem));
        moreProblems.forEach(problem -> lines.add("Problem: " + problem));
        if (problems.isEmpty() && moreProblems.isEmpty()) {
            lines.add("No problems found.");
        }
        return lines;
    }

    /** {@code earlier} is what this hit was counted as before its last packet, or null. */
    void count(Outcome outcome, Outcome earlier, String plugin, boolean isPluginDamage) {
        if (earlier != null) {
            counts.decrementAndGet(earlier.ordinal());
        }
        long count = counts.incrementAndGet(outcome.ordinal());
        if (outcome == Outcome.NOT_FINITE) {
            warn("not finite", "A hit used the server's own knockback, because the victim's velocity or position was "
                    + "not a valid number. Look for a plugin that sets a velocity of NaN.");
        } else if (count >= CHANGES_TO_WARN) {
            warnOfRepeated(outcome, count, plugin, isPluginDamage);
        }
    }

    private void warnOfRepeated(Outcome outcome, long count, String plugin, boolean isPluginDamage) {
        switch (outcome) {
            case VELOCITY_CHANGED:
            case KNOCKBACK_CHANGED:
                warnOfPlugin(plugin);
                break;
            case PUSHED_AFTER:
                if (plugin == null) {
                    warnOfLaterPush(isPluginDamage);
                }
                warnOfPlugin(plugin);
                break;
            case OTHER_PACKET:
                if (count * HITS_PER_OTHER_PACKET >= counts.get(Outcome.APPLIED.ordinal())) {
                    warn("other packet", "Hits keep ending with a velocity packet that is not the profile's. "
                            + "That is normal for abilities that push right after a hit. Otherwise, look for another "
                            + "knockback plugin, or a knockback setting of the server. /kb why shows the packets.");
                }
                break;
            case NOT_SENT:
                warn("not sent", "The profile's knockback is not always sent. Look for a plugin that cancels velocity "
                        + "packets.");
                break;
            case SENT_SECOND:
                warn("no velocity event", "This server sends knockback without asking plugins. NativeKB sends the "
                        + "profile's knockback right after it, so each hit sends two packets. An anticheat may flag "
                        + "that. Look for a server setting that turns PlayerVelocityEvent on.");
                break;
            default:
                break;
        }
    }

    private void warnOfPlugin(String plugin) {
        if (plugin != null) {
            warn("plugin " + plugin, plugin + " keeps changing knockback, so hits do not use their profile. "
                    + (OLD_COMBAT.equals(plugin) ? OLD_COMBAT_FIX
                            : "If you do not want that, turn off the knockback settings of " + plugin + "."));
        }
    }

    /**
     * Bukkit does not say who called setVelocity. A plugin that deals its own damage and then pushes is no conflict.
     */
    private void warnOfLaterPush(boolean isPluginDamage) {
        if (isPluginEnabled.test(OLD_COMBAT) && isPluginDamage) {
            warn("plugin " + OLD_COMBAT, "A plugin keeps making its own hits with its own knockback, so they do not "
                    + "use their profile. " + OLD_COMBAT + " does that for rods. " + OLD_COMBAT_FIX);
        } else if (!isPluginDamage) {
            warn("later push", "A plugin keeps pushing players right after a hit. Its push replaces the profile's "
                    + "knockback. That is normal for abilities. If it is a knockback plugin, turn off its knockback.");
        }
    }
}
