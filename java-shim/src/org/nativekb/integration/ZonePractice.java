package org.nativekb.integration;

import java.util.Collection;

/** It calls a kit a ladder. Only the class behind its API's match has one. */
final class ZonePractice extends PracticePlugin {
    private static final String EVENTS = "dev.nandi0813.api.Event.Match.";

    ZonePractice(Kits kits) {
        super(kits, "dev.nandi0813", "ZonePracticePro");
    }

    @Override
    void listen(Link to, Calls calls) throws ReflectiveOperationException {
        MatchPlayers players = new MatchPlayers(to, kits, name());
        players.endMatchAt(EVENTS + "MatchEndEvent");
        players.checkAfterTeleports(
                (player, match) -> !((Collection<?>) calls.get(match, "getPlayers")).contains(player));
        to.listen(EVENTS + "MatchStartEvent", event -> {
            Object match = calls.get(event, "getMatch");
            players.addAll(calls.get(match, "getPlayers"), match, calls.text(match, "getLadder", "getName"));
        });
    }
}
