package org.nativekb.bridge;

/** A profile, with its own copy of what the engine needs. It outlives its configuration. */
public final class Profile {
    public final String name;

    /** Negative to leave it alone. */
    public final int hitDelay;

    /** How many ticks early a click may come and still land. */
    public final int attackBuffer;

    /** The most ticks that ping compensation predicts; 0 when it is off. */
    public final int lookAhead;

    /** Bits of {@link Feature}. */
    public final int features;

    final byte[] compiled;
    private final int coveredOnPlayers;
    private final int coveredOnMobs;
    private final int coveredOnSelf;
    private final int withOwnValues;

    Profile(long config, int index, String name) {
        this.name = name;
        compiled = Library.compiledProfile(config, index);
        hitDelay = Library.fact(config, index, Library.HIT_DELAY);
        attackBuffer = Library.fact(config, index, Library.ATTACK_BUFFER);
        lookAhead = Library.fact(config, index, Library.LOOK_AHEAD);
        coveredOnPlayers = Library.fact(config, index, Library.COVERED_ON_PLAYERS);
        coveredOnMobs = Library.fact(config, index, Library.COVERED_ON_MOBS);
        coveredOnSelf = Library.fact(config, index, Library.COVERED_ON_SELF);
        features = Library.fact(config, index, Library.FEATURES);
        withOwnValues = Library.fact(config, index, Library.WITH_OWN_VALUES);
    }

    public boolean covers(AttackKind kind, boolean victimIsMob) {
        return ((victimIsMob ? coveredOnMobs : coveredOnPlayers) >> kind.ordinal() & 1) != 0;
    }

    /** For a player's own projectile or explosion. */
    public boolean coversOwn(AttackKind kind) {
        return (coveredOnSelf >> kind.ordinal() & 1) != 0;
    }

    public boolean has(int feature) {
        return (features & feature) != 0;
    }

    /** Whether a key gives this projectile a strength. */
    public boolean hasValueFor(AttackKind projectile) {
        return (withOwnValues >> projectile.ordinal() & 1) != 0;
    }
}
