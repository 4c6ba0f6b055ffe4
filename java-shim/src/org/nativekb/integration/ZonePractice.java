package org.nativekb.integration;

import java.util.Collection;

/** ZonePractice, which calls a kit a ladder. Only the match's implementation class has a getter for it. */
final class ZonePractice extends PracticePlugin {
    private static final String EVENTS = "dev.nandi0813.api.Event.Match.";

    ZonePractice(Kits kits) {
        super(kits, "dev.nandi0813", "ZonePracticePro");
    }

    @Override
    void listen(PluginConnection link, ReflectiveCalls calls) throws ReflectiveOperationException {
        MatchPlayers players = new MatchPlayers(link, kits, name());
        players.endMatchAt(EVENTS + "MatchEndEvent");
        players.checkAfterTeleports(
                (player, match) -> !((Collection<?>) calls.get(match, "getPlayers")).contains(player));
        link.listen(EVENTS + "MatchStartEvent", event -> {
            Object match = calls.get(event, "getMatch");
            players.addAll(calls.get(match, "getPlayers"), match, calls.text(match, "getLadder", "getName"));
        });
    }
}
