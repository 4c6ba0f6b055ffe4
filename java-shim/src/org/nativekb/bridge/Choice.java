package org.nativekb.bridge;

/** A profile, and the rule that chose it, in words. */
public final class Choice {
    public final Profile profile;
    public final String rule;

    Choice(Profile profile, String rule) {
        this.profile = profile;
        this.rule = rule;
    }
}
