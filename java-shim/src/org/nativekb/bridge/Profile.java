package org.nativekb.bridge;

/** What the plugin needs to know of a profile besides its hits. It outlives its configuration. */
public final class Profile {
    public final String name;

    /** Negative to leave it alone. */
    public final int hitDelay;

    /** Whether it has to see attacks as they arrive. */
    public final boolean watchesAttacks;

    /** The most ticks that ping compensation predicts; 0 when it is off. */
    public final int lookAhead;

    final int index;
    private final int coveredOnPlayers;
    private final int coveredOnMobs;

    Profile(long config, int index, String name) {
        this.index = index;
        this.name = name;
        hitDelay = Library.fact(config, index, Library.HIT_DELAY);
        watchesAttacks = Library.fact(config, index, Library.WATCHES_ATTACKS) > 0;
        lookAhead = Library.fact(config, index, Library.LOOK_AHEAD);
        coveredOnPlayers = Library.fact(config, index, Library.COVERED_ON_PLAYERS);
        coveredOnMobs = Library.fact(config, index, Library.COVERED_ON_MOBS);
    }

    public boolean covers(AttackKind kind, boolean victimIsMob) {
        return ((victimIsMob ? coveredOnMobs : coveredOnPlayers) >> kind.ordinal() & 1) != 0;
    }
}
