package org.nativekb.integration;

import org.bukkit.entity.Player;

/** Eden. Each kit has a name and a knockback name. */
final class Eden extends PracticePlugin {
    private static final String EVENTS = "rip.diamond.practice.event.";

    Eden(Kits kits) {
        super(kits, "rip.diamond.practice", "Eden");
    }

    @Override
    void listen(PluginConnection link, ReflectiveCalls calls) throws ReflectiveOperationException {
        MatchPlayers players = new MatchPlayers(link, kits, name());
        players.endMatchAt(EVENTS + "MatchEndEvent");
        // This also fires for a forfeit, but not for a death with a respawn.
        link.listen(EVENTS + "MatchPlayerDeathEvent", event -> players.remove((Player) calls.get(event, "getPlayer")));
        link.listen(EVENTS + "MatchStartEvent", event -> {
            Object match = calls.get(event, "getMatch");
            players.addAll(calls.get(match, "getMatchPlayers"), match, calls.text(match, "getKit", "getName"),
                    calls.text(match, "getKit", "getGameRules", "getKnockbackName"));
        });
    }
}
