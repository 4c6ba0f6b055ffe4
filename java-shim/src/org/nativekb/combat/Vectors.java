package org.nativekb.combat;

import org.bukkit.util.Vector;

final class Vectors {
    private Vectors() {
    }

    /** Vector.equals has a tolerance. */
    static boolean areSame(Vector a, Vector b) {
        return a != null && b != null && a.getX() == b.getX() && a.getY() == b.getY() && a.getZ() == b.getZ();
    }
}
