package org.nativekb.bridge;

/** In the order of the engine's nkb_attack. */
public enum AttackKind {
    PLAYER, MOB, GOLEM, ARROW, SNOWBALL, EGG, PEARL, ROD, FIREBALL, TNT, CRYSTAL, WIND_CHARGE, OTHER_EXPLOSION, SWEEP,
    MACE_WAVE;

    public boolean isProjectile() {
        return compareTo(ARROW) >= 0 && compareTo(ROD) <= 0;
    }

    public boolean isExplosion() {
        return compareTo(FIREBALL) >= 0 && compareTo(OTHER_EXPLOSION) <= 0;
    }
}
