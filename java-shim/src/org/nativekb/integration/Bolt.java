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
        MatchPlayers players = new MatchPlayers(to, kits, name());
        players.endMatchAt(EVENTS + "core.MatchEndEvent");
        players.endMatchAt(EVENTS + "core.MatchTerminateEvent");
        // A bot is not online, and stays to the end.
        players.checkAfterTeleports((player, match) -> player.isOnline() && hasLeft(to, player, match));
        to.listen(EVENTS + "player.MatchPlayerSetupEvent", event -> {
            Object match = calls.get(event, "getMatch");
            Player player = (Player) calls.get(event, "getPlayer", "getPlayer");
            if (player != null) {
                players.add(player, match, calls.text(match, "getKit", "getName"), calls.text(match, "getKit",
                        player.isOnline() ? "getKnockbackProfile" : "getBotKnockbackProfile"));
            }
        });
    }

    private boolean hasLeft(Link to, Player player, Object match) throws ReflectiveOperationException {
        Object api = to.type(ownPackage + ".api.BoltAPI").getField("INSTANCE").get(null);
        Object profile = to.calls.call(to.calls.get(api, "getProfileAPI"), "getProfile", player.getUniqueId());
        return profile != null && !to.calls.get(match, "getMatchId").equals(to.calls.get(profile, "getMatchId"));
    }
}
