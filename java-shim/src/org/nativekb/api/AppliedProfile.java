package org.nativekb.api;

/** A profile, and why it applies. */
public final class AppliedProfile {
    private final String name;
    private final String rule;

    /**
     * Made by NativeKB.
     *
     * @param name the profile's
     * @param rule what chose it
     */
    public AppliedProfile(String name, String rule) {
        this.name = name;
        this.rule = rule;
    }

    /**
     * Names the profile.
     *
     * @return its name as knockback.yml spells it
     */
    public String getName() {
        return name;
    }

    /**
     * Says what chose it: an assignment, a rule, an arena or the default.
     *
     * @return words for an admin, which may change between versions
     */
    public String getRule() {
        return rule;
    }
}
