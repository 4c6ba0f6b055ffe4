package org.nativekb.integration;

import org.bukkit.entity.Player;

/** A kit there has its own name, and the name of its knockback. */
final class Eden extends PracticePlugin {
    private static final String EVENTS = "rip.diamond.practice.event.";

    Eden(Kits kits) {
        super(kits, "rip.diamond.practice", "Eden");
    }

    @Override
    void listen(Link to, Calls calls) throws ReflectiveOperationException {
        MatchPlayers players = new MatchPlayers(to, kits, name());
        players.endMatchAt(EVENTS + "MatchEndEvent");
        // It comes for a forfeit too, and not for a death with a respawn.
        to.listen(EVENTS + "MatchPlayerDeathEvent", event -> players.remove((Player) calls.get(event, "getPlayer")));
        to.listen(EVENTS + "MatchStartEvent", event -> {
            Object match = calls.get(event, "getMatch");
            players.addAll(calls.get(match, "getMatchPlayers"), match, calls.text(match, "getKit", "getName"),
                    calls.text(match, "getKit", "getGameRules", "getKnockbackName"));
        });
    }
}
