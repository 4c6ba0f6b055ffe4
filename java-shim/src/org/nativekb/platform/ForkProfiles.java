package org.nativekb.platform;

import org.bukkit.entity.Player;

/** The knockback profiles of WindSpigot and NachoSpigot, which practice plugins give to players. */
public final class ForkProfiles {
    private static final String GETTER = "getKnockbackProfile";
    private static final Object[] NO_ARGUMENTS = {};
    private static final NamedMethod PROFILE = new NamedMethod(GETTER);
    private static final NamedMethod NAME = new NamedMethod("getName");

    private ForkProfiles() {
    }

    public static boolean exist() {
        return Reflection.method(Player.class, GETTER) != null;
    }

    /** Null unless the player was given one. */
    public static String nameFor(Player player) {
        Object name = NAME.callIfPresent(PROFILE.callIfPresent(player, NO_ARGUMENTS), NO_ARGUMENTS);
        return name == null ? null : name.toString();
    }
}
