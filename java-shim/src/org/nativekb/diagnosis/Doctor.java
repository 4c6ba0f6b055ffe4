package org.nativekb.diagnosis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.Predicate;
import java.util.logging.Logger;

/** Counts the outcomes of hits for /kb doctor, and logs each problem once. */
public final class Doctor {
    /** One changed hit is a launch pad or an ability. */
    private static final int CHANGES_TO_WARN = 2;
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

    /** Once for each hit. A plugin that deals its own damage and then pushes is no conflict. */
    public void count(HitReport report, boolean isPluginDamage) {
        Outcome outcome = report.outcome();
        long count = counts.incrementAndGet(outcome.ordinal());
        if (outcome == Outcome.NOT_FINITE) {
            warn("not finite", "A hit used the server's own knockback, because the victim's velocity or position was "
                    + "not a valid number. Look for a plugin that sets a velocity of NaN.");
        } else if (outcome == Outcome.PLUGIN_DAMAGE) {
            warn("plugin damage", "A plugin's damage used the server's own knockback, because NativeKB cannot track it "
                    + "on this server. Hits by players are not affected.");
        } else if (count < CHANGES_TO_WARN || outcome == Outcome.APPLIED) {
            return;
        }
        String plugin = report.detail();
        boolean isChanged = outcome == Outcome.VELOCITY_CHANGED || outcome == Outcome.KNOCKBACK_CHANGED;
        if (plugin != null && (isChanged || outcome == Outcome.PUSHED_AFTER)) {
            warn("plugin " + plugin, plugin + " keeps changing knockback, so hits do not use their profile. "
                    + (OLD_COMBAT.equals(plugin) ? OLD_COMBAT_FIX
                            : "If you do not want that, turn off the knockback settings of " + plugin + "."));
        } else if (outcome == Outcome.PUSHED_AFTER) {
            warnAboutLaterPush(isPluginDamage);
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

    /** Bukkit does not say who called setVelocity. */
    private void warnAboutLaterPush(boolean isPluginDamage) {
        if (isPluginEnabled.test(OLD_COMBAT) && isPluginDamage) {
            warn("plugin " + OLD_COMBAT, "A plugin keeps making its own hits with its own knockback, so they do not "
                    + "use their profile. " + OLD_COMBAT + " does that for rods. " + OLD_COMBAT_FIX);
        } else if (!isPluginDamage) {
            warn("later push", "A plugin keeps pushing players right after a hit. Its push replaces the profile's "
                    + "knockback. That is normal for abilities. If it is a knockback plugin, turn off its knockback.");
        }
    }
}
