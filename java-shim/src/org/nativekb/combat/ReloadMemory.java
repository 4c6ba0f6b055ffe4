package org.nativekb.combat;

/**
 * Keeps assignments, and kits that no match will end, across the server's /reload. Only what the JVM holds outlives the
 * plugin's classes. A player who has left in the meantime comes back with another entity id.
 */
final class ReloadMemory {
    private static final String PREFIX = "nativekb.kept.";

    private ReloadMemory() {
    }

    static void save(PlayerState state) {
        String assigned = state.assigned;
        PlayerKits.Kit kit = state.kit.get();
        if (assigned != null) {
            System.setProperty(keyOf(state, "profile"), assigned);
        }
        if (kit != null && kit.plugin == null) {
            System.setProperty(keyOf(state, "kit"), kit.names[0]);
        }
    }

    static void restore(CombatServices services) {
        for (PlayerState state : services.victims.players()) {
            state.assigned = System.getProperty(keyOf(state, "profile"));
            String kit = System.getProperty(keyOf(state, "kit"));
            if (kit != null) {
                services.kits.start(state.player, null, null, kit);
            }
        }
        System.getProperties().stringPropertyNames().stream().filter(key -> key.startsWith(PREFIX))
                .forEach(System::clearProperty);
    }

    private static String keyOf(PlayerState state, String what) {
        return PREFIX + state.entityId + "." + what;
    }
}
