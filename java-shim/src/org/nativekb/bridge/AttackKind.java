package org.nativekb.bridge;

/** In the order of the engine's nkb_attack. */
public enum AttackKind {
    PLAYER, MOB, GOLEM, ARROW, SNOWBALL, EGG, PEARL, ROD;

    public boolean isProjectile() {
        return compareTo(ARROW) >= 0;
    }
}
