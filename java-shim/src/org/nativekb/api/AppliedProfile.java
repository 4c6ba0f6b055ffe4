package org.nativekb.api;

/**
 * The profile that applies to a player or a hit, and the reason. Immutable, so any thread may read it.
 */
public final class AppliedProfile {
    private final String name;
    private final String rule;

    /**
     * NativeKB creates these. A plugin needs this constructor only in its own tests.
     *
     * @param name the profile's name
     * @param rule why the profile applies
     */
    public AppliedProfile(String name, String rule) {
        this.name = name;
        this.rule = rule;
    }

    /**
     * Gets the profile's name.
     *
     * @return the name, in the letter case that knockback.yml uses; {@code server} is the built-in profile that leaves
     *     knockback unchanged
     */
    public String getName() {
        return name;
    }

    /**
     * Gets the reason why this profile applies: an assignment, a rule, an arena or the default profile.
     *
     * @return text to show to an admin; do not parse it, because the wording may change between versions
     */
    public String getRule() {
        return rule;
    }
}
