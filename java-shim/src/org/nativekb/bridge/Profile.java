package org.nativekb.bridge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A profile, with its own copy of what the engine needs. It outlives its configuration. */
public final class Profile {
    public final String name;

    /** Negative to leave it alone. */
    public final int hitDelay;

    /** The delay is in the admin's file, and does not only come from a built-in profile. */
    public final boolean isHitDelayWritten;

    /** Fire, poison and falls make no hit wait. */
    public final boolean isDelayFromHitsOnly;

    /** How many ticks early a click may come and still land. */
    public final int attackBuffer;

    /** The most ticks that ping compensation predicts; 0 when it is off. */
    public final int lookAhead;

    /** Bits of {@link Feature}. */
    public final int features;

    /**
     * Room for one hit's numbers, and then the engine's struct. A native call on the address holds this lock, which
     * also keeps the memory alive. Reading arrays through JNI would cost more than the hit itself.
     */
    final ByteBuffer memory = ByteBuffer.allocateDirect(Native.profileSize()).order(ByteOrder.nativeOrder());
    final long address;

    private final int coveredOnPlayers;
    private final int coveredOnMobs;
    private final int coveredOnSelf;
    private final int withOwnValues;
    private final int onlyScaled;
    private final int onlyScaledOnSelf;

    Profile(long config, int index, String name) {
        this.name = name;
        address = Native.copyProfile(config, index, memory);
        hitDelay = Native.fact(config, index, Native.HIT_DELAY);
        isHitDelayWritten = Native.fact(config, index, Native.IS_HIT_DELAY_WRITTEN) > 0;
        isDelayFromHitsOnly = Native.fact(config, index, Native.IS_DELAY_FROM_HITS_ONLY) > 0;
        attackBuffer = Native.fact(config, index, Native.ATTACK_BUFFER);
        lookAhead = Native.fact(config, index, Native.LOOK_AHEAD);
        coveredOnPlayers = Native.fact(config, index, Native.COVERED_ON_PLAYERS);
        coveredOnMobs = Native.fact(config, index, Native.COVERED_ON_MOBS);
        coveredOnSelf = Native.fact(config, index, Native.COVERED_ON_SELF);
        features = Native.fact(config, index, Native.FEATURES);
        withOwnValues = Native.fact(config, index, Native.WITH_OWN_VALUES);
        onlyScaled = Native.fact(config, index, Native.ONLY_SCALED);
        onlyScaledOnSelf = Native.fact(config, index, Native.ONLY_SCALED_ON_SELF);
    }

    public boolean covers(AttackKind kind, boolean victimIsMob) {
        return ((victimIsMob ? coveredOnMobs : coveredOnPlayers) >> kind.ordinal() & 1) != 0;
    }

    /** For a player's own projectile or explosion. */
    public boolean coversOwn(AttackKind kind) {
        return (coveredOnSelf >> kind.ordinal() & 1) != 0;
    }

    /** Whether this explosion is the game's own, times a number. */
    public boolean onlyScales(AttackKind explosion, boolean isSelf) {
        return ((isSelf ? onlyScaledOnSelf : onlyScaled) >> explosion.ordinal() & 1) != 0;
    }

    /** Whether a click is early by no more than the attack buffer, given the victim's timer. */
    public boolean buffers(int noDamageTicks, int maximum) {
        synchronized (memory) {
            return attackBuffer > 0 && Native.isBuffered(address, noDamageTicks, maximum);
        }
    }

    public boolean has(int feature) {
        return (features & feature) != 0;
    }

    /** Whether a key gives this projectile a strength. */
    public boolean hasValueFor(AttackKind projectile) {
        return (withOwnValues >> projectile.ordinal() & 1) != 0;
    }
}
