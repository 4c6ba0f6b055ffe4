package org.nativekb.bridge;

/** A profile, and what chose it, in words. */
public final class Choice {
    public final Profile profile;
    public final String rule;
    public final boolean isAssigned;

    /** What the rules were told. Null where none were asked. */
    public final String facts;

    Choice(Profile profile, String rule, boolean isAssigned, String facts) {
        this.profile = profile;
        this.rule = rule;
        this.isAssigned = isAssigned;
        this.facts = facts;
    }
}
