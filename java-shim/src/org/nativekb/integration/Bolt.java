package org.nativekb.integration;

import org.bukkit.entity.Player;

/** Bolt, which Retention loads. Replacing its knockback hook would disable a fork's profiles, so we do not. */
final class Bolt extends PracticePlugin {
    private static final String EVENTS = "xyz.refinedev.practice.api.match.events.";

    Bolt(Kits kits) {
        super(kits, "xyz.refinedev.practice", "Bolt", "Retention");
    }

    @Override
    void listen(PluginConnection link, ReflectiveCalls calls) throws ReflectiveOperationException {
        MatchPlayers players = new MatchPlayers(link, kits, name());
        players.endMatchAt(EVENTS + "core.MatchEndEvent");
        players.endMatchAt(EVENTS + "core.MatchTerminateEvent");
        // A bot is not online, and stays to the end.
        players.checkAfterTeleports((player, match) -> player.isOnline() && hasLeft(link, player, match));
        link.listen(EVENTS + "player.MatchPlayerSetupEvent", event -> {
            Object match = calls.get(event, "getMatch");
            Player player = (Player) calls.get(event, "getPlayer", "getPlayer");
            if (player != null) {
                players.add(player, match, calls.text(match, "getKit", "getName"), calls.text(match, "getKit",
                        player.isOnline() ? "getKnockbackProfile" : "getBotKnockbackProfile"));
            }
        });
    }

    private boolean hasLeft(PluginConnection link, Player player, Object match) throws ReflectiveOperationException {
        Object api = link.type(ownPackage + ".api.BoltAPI").getField("INSTANCE").get(null);
        Object profile = link.calls.call(link.calls.get(api, "getProfileAPI"), "getProfile", player.getUniqueId());
        return profile != null && !link.calls.get(match, "getMatchId").equals(link.calls.get(profile, "getMatchId"));
    }
}
