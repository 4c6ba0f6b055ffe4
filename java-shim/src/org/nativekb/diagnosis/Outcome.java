package org.nativekb.diagnosis;

import java.util.EnumSet;
import java.util.Set;

/**
 * What happened to a hit. In a count's label, %s is "was" or "were". In a sentence, it is the plugin that did it, or
 * the kind of damage.
 */
public enum Outcome {
    APPLIED(true, "used the profile", null),
    SCALED(true, "used the profile, made stronger or weaker by another plugin",
            "%s made the knockback stronger or weaker."),
    CHANGED_BY_API(true, "used the profile, changed by another plugin through the API",
            "%s changed the profile's knockback through the API."),
    KNOCKBACK_CHANGED(true, "%s changed by another plugin, in the knockback event", "%s changed the knockback."),

    VELOCITY_CHANGED(false, "%s changed by another plugin, in the velocity event", "%s changed the velocity."),
    PUSHED_AFTER(false, "%s replaced by another plugin's push",
            "%s pushed the victim after the hit. That push replaced the knockback."),
    /** No conflict: practice plugins stop a player who dies. */
    PUSHED_AT_DEATH(false, "killed the victim, and another plugin then pushed the victim",
            "%s pushed the victim after the hit killed them. That push replaced the knockback."),
    VETOED(false, "used the server's own knockback, because a plugin cancelled the profile",
            "%s cancelled the profile through the API, so the server's own knockback was used."),
    DAMAGE_CANCELLED(false, "had the damage cancelled", "%s cancelled the damage."),
    KNOCKBACK_CANCELLED(false, "had the knockback cancelled", "%s cancelled the knockback."),
    VELOCITY_CANCELLED(false, "had the velocity event cancelled", "%s cancelled the velocity event."),

    NOT_COVERED(false, "used the server's own knockback, as the profile says",
            "The profile uses the server's own knockback for this kind of hit."),
    OTHER_KIND(false, "%s thorns or other damage that no profile changes",
            "This was %s, which always uses the server's own knockback."),
    EXPLOSION_NOT_COVERED(false, "came from explosions that the profile does not change",
            "The profile uses the server's own knockback for this kind of explosion."),
    UNSEEN_EXPLOSION(false, "came from explosions that the server does not tell plugins about",
            "The server's own knockback was used. "
            + "This server does not tell plugins enough about this kind of explosion."),
    SHELTERED(false, "came from explosions that did not reach the victim",
            "The explosion gave no knockback. The victim was behind a wall, or fully protected."),
    INSIDE_WINDOW(false, "came too soon after another hit (hit delay)",
            "The hit came too soon after another hit (hit delay), so it gave no knockback."),
    BLOCKED(false, "%s blocked by a shield", "A shield blocked the hit, so it gave no knockback."),
    RESISTED(false, "%s stopped by knockback resistance", "The victim's knockback resistance stopped the hit."),
    TELEPORTED(false, "%s stopped by a teleport", "The victim was teleported before the knockback was sent."),
    NO_PUSH(false, "had a damage event but no knockback",
            "The server gave no knockback for this damage event. It may be a fake event from a plugin."),
    NO_DAMAGE(false, "did no damage, so this server gave no knockback",
            "This server gives no knockback for a hit that does no damage. "
            + "To make this projectile push players, set projectile-horizontal in the profile."),
    PLUGIN_DAMAGE(false, "came from plugin damage that NativeKB cannot track",
            "The server's own knockback was used. "
            + "A plugin dealt this damage, and NativeKB cannot track it on this server."),
    NOT_FINITE(false, "had a position or velocity that was not a valid number",
            "The server's own knockback was used. A position, velocity or enchantment level was not a valid number.");

    private static final Set<Outcome> NAMED_NEXT_TIME = EnumSet.of(SCALED, CHANGED_BY_API, KNOCKBACK_CHANGED,
            VELOCITY_CHANGED, PUSHED_AT_DEATH, VETOED, DAMAGE_CANCELLED, KNOCKBACK_CANCELLED, VELOCITY_CANCELLED);

    private final String countLabel;
    private final boolean isProfiles;
    private final String sentence;

    Outcome(boolean isProfiles, String countLabel, String sentence) {
        this.isProfiles = isProfiles;
        this.countLabel = countLabel;
        this.sentence = sentence;
    }

    /** Whether the velocity still comes from the profile, so that NativeKB keeps handling the hit. */
    public boolean isProfiles() {
        return isProfiles;
    }

    /** Null for a hit that simply used its profile. {@code detail} is null for a plugin that is not known. */
    String cause(String detail) {
        return sentence == null ? null : String.format(sentence, detail == null ? "Another plugin" : detail);
    }

    /** The cause, with a hint if the next such hit can name the plugin. */
    String sentence(String detail) {
        return detail == null && NAMED_NEXT_TIME.contains(this)
                ? cause(null) + " If it happens again, this command will name the plugin." : cause(detail);
    }

    /** For example, "2 were blocked by a shield". */
    String counted(long count) {
        return count + " " + String.format(countLabel, count == 1 ? "was" : "were");
    }
}
