package org.nativekb.integration;

import org.bukkit.entity.Player;

/** Retention loads it. Its knockback hook is left alone: replacing that would switch a fork's profiles off. */
final class Bolt extends PracticePlugin {
    private static final String EVENTS = "xyz.refinedev.practice.api.match.events.";

    Bolt(Kits kits) {
        super(kits, "xyz.refinedev.practice", "Bolt", "Retention");
    }

    @Override
    void listen(Link to, Calls calls) throws ReflectiveOperationException {
        endMatchAt(to, EVENTS + "core.MatchEndEvent");
        endMatchAt(to, EVENTS + "core.MatchTerminateEvent");
        to.listen(EVENTS + "player.MatchPlayerSetupEvent", event -> {
            Object match = calls.get(event, "getMatch");
            Player player = (Player) calls.get(event, "getPlayer", "getPlayer");
            if (player != null) {
                kits.start(player, name(), match, calls.text(match, "getKit", "getName"), calls.text(match, "getKit",
                        player.isOnline() ? "getKnockbackProfile" : "getBotKnockbackProfile"));
            }
        });
    }
}
