package org.nativekb.diagnosis;

import java.util.EnumSet;
import java.util.Set;

/**
 * What happened to a hit. In a count's label, %s is "was" or "were". In a sentence, it is the plugin that did it, or
 * the kind of damage.
 */
public enum Outcome {
    APPLIED("used the profile", null),
    SCALED("used the profile, made stronger or weaker by another plugin",
            "%s made the knockback stronger or weaker."),
    CHANGED_BY_API("used the profile, changed by another plugin through the API",
            "%s changed the profile's knockback through the API."),
    KNOCKBACK_CHANGED("%s changed by another plugin, in the knockback event", "%s changed the knockback."),

    SENT_SECOND("used the profile, after a packet with the server's own knockback",
            "The server sent its own knockback without asking plugins, so the profile's came second."),
    NOT_OBSERVED("%s given the profile, but the packets were not observed", null),
    NOT_SENT("%s given the profile, but no packet was sent",
            "The profile's knockback was never sent. Another plugin may have cancelled the packet."),
    OTHER_PACKET("ended with a packet that was not the profile's",
            "The last packet was not the profile's knockback. Another plugin or the server itself sent it."),
    OVERTAKEN("%s followed by more damage before the knockback was sent",
            "More damage came before the knockback was sent."),
    VELOCITY_CHANGED("%s changed by another plugin, in the velocity event", "%s changed the velocity."),
    PUSHED_AFTER("%s replaced by another plugin's push",
            "%s pushed the victim after the hit. That push replaced the knockback."),
    VETOED("used the server's own knockback, because a plugin cancelled the profile",
            "%s cancelled the profile through the API, so the server's own knockback was used."),
    DAMAGE_CANCELLED("had the damage cancelled", "%s cancelled the damage."),
    KNOCKBACK_CANCELLED("had the knockback cancelled", "%s cancelled the knockback."),
    VELOCITY_CANCELLED("had the velocity event cancelled", "%s cancelled the velocity event."),

    NOT_COVERED("used the server's own knockback, as the profile says",
            "The profile uses the server's own knockback for this kind of hit."),
    OTHER_KIND("%s thorns or other damage that no profile changes",
            "This was %s, which always uses the server's own knockback."),
    EXPLOSION_NOT_COVERED("came from explosions that the profile does not change",
            "The profile uses the server's own knockback for this kind of explosion."),
    UNSEEN_EXPLOSION("came from explosions that the server does not tell plugins about",
            "The server's own knockback was used. "
            + "This server does not tell plugins enough about this kind of explosion."),
    UNASKED("came from weak explosions during the hit delay, and gave no more than the game's own push",
            "The explosion came during the hit delay and did no damage, so no safe zone could stop it. "
            + "Such an explosion gives no more than the game's own push."),
    SHELTERED("came from explosions that did not reach the victim",
            "The explosion gave no knockback. The victim was behind a wall, or too far away."),
    INSIDE_WINDOW("came too soon after another hit (hit delay)",
            "The hit came too soon after another hit (hit delay), so it gave no knockback."),
    BLOCKED("%s blocked by a shield", "A shield blocked the hit, so it gave no knockback."),
    RESISTED("%s stopped by knockback resistance", "The victim's knockback resistance stopped the hit."),
    TELEPORTED("%s stopped by a teleport", "The victim was teleported before the knockback was sent."),
    KILLED("killed the victim", "The victim died before the knockback was sent."),
    NO_PUSH("had a damage event but no knockback",
            "The server gave no knockback for this damage event. It may be a fake event from a plugin."),
    NO_DAMAGE("did no damage, so this server gave no knockback",
            "This server gives no knockback for a hit that does no damage. "
            + "To make this projectile push players, set projectile-horizontal in the profile."),
    PLUGIN_DAMAGE("came from plugin damage that NativeKB cannot track",
            "The server's own knockback was used. "
            + "A plugin dealt this damage, and NativeKB could not track it."),
    NOT_FINITE("had a position or velocity that was not a valid number",
            "The server's own knockback was used. A position, velocity or enchantment level was not a valid number.");

    private static final Set<Outcome> NAMED_NEXT_TIME = EnumSet.of(SCALED, CHANGED_BY_API, KNOCKBACK_CHANGED,
            VELOCITY_CHANGED, VETOED, DAMAGE_CANCELLED, KNOCKBACK_CANCELLED, VELOCITY_CANCELLED);

    private final String countLabel;
    private final String sentence;

    Outcome(String countLabel, String sentence) {
        this.countLabel = countLabel;
        this.sentence = sentence;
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
