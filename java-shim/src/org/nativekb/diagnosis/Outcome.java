package org.nativekb.diagnosis;

/** What became of a hit. In a sentence, %s is the plugin that did it, or the kind of damage. */
public enum Outcome {
    APPLIED(true, "got their profile", null),
    SCALED(true, "got their profile, scaled by another plugin", "%s scaled the knockback."),
    CHANGED_BY_API(true, "got their profile, changed through the API",
            "%s changed the profile's result, through the API."),
    KNOCKBACK_CHANGED(true, "were changed by another plugin, in the knockback event", "%s changed the knockback."),

    VELOCITY_CHANGED(false, "were changed by another plugin, in the velocity event", "%s changed the velocity."),
    PUSHED_AFTER(false, "were replaced by another plugin's push",
            "%s pushed the victim after the hit, so its push was sent instead."),
    /** No conflict: practice plugins stop a player who dies. */
    PUSHED_AT_DEATH(false, "killed the victim, whose velocity another plugin then set",
            "%s pushed the victim after the hit, which killed them, so its push was sent instead."),
    VETOED(false, "were given back to the server through the API",
            "%s vetoed the profile's result, through the API."),
    DAMAGE_CANCELLED(false, "had their damage cancelled", "%s cancelled the damage."),
    KNOCKBACK_CANCELLED(false, "had their knockback cancelled", "%s cancelled the knockback."),
    VELOCITY_CANCELLED(false, "had their velocity event cancelled", "%s cancelled the velocity event."),

    NOT_COVERED(false, "were left to the server by their profile",
            "Left to the server: the profile leaves this kind of hit alone."),
    OTHER_KIND(false, "were thorns or other damage that no profile changes",
            "Left to the server: this was %s, which profiles do not change."),
    EXPLOSION_NOT_COVERED(false, "were explosions that their profile leaves to the server",
            "Left to the server: the profile leaves this kind of explosion alone."),
    UNSEEN_EXPLOSION(false, "were explosions that the server does not announce",
            "Left to the server: this server does not tell plugins where this kind of explosion is, or how strong."),
    SHELTERED(false, "were explosions that did not reach the victim",
            "The explosion gave no push: the victim was behind a wall, or fully protected."),
    INSIDE_WINDOW(false, "came inside the no-damage window",
            "It came inside the no-damage window, so it gave no knockback."),
    BLOCKED(false, "were blocked by a shield", "A shield blocked it, so it gave no knockback."),
    RESISTED(false, "were stopped by knockback resistance", "The victim's knockback resistance stopped the hit."),
    TELEPORTED(false, "ended in a teleport", "The victim was teleported before the push was sent."),
    NO_PUSH(false, "had a damage event but no push",
            "The server gave no push for this damage event. A plugin may have made the event up."),
    NO_DAMAGE(false, "did no damage, so this server gave them no push",
            "Left to the server: it does not push a player for a hit that does no damage. To make this projectile "
                    + "push, set projectile-horizontal in the profile."),
    PLUGIN_DAMAGE(false, "were dealt by a plugin in a way that cannot be followed",
            "Left to the server: a plugin dealt this damage in a way that NativeKB cannot follow on this server."),
    NOT_FINITE(false, "had a position or velocity that is not a number",
            "Left to the server: a position, velocity or level was not a usable number.");

    final String plural;

    private final boolean isProfiles;
    private final String sentence;

    Outcome(boolean isProfiles, String plural, String sentence) {
        this.isProfiles = isProfiles;
        this.plural = plural;
        this.sentence = sentence;
    }

    /** Whether the velocity still comes from the profile, so that the plugin sees it through. */
    public boolean isProfiles() {
        return isProfiles;
    }

    /** Null for a hit that simply got its profile. {@code detail} is null for a plugin that is not known. */
    String sentence(String detail) {
        if (detail != null || sentence == null || !sentence.contains("%s")) {
            return sentence == null || detail == null ? sentence : sentence.replace("%s", detail);
        }
        String hint = this == PUSHED_AFTER ? "" : " If it happens again, this command will name the plugin.";
        return sentence.replace("%s", "Another plugin") + hint;
    }
}
