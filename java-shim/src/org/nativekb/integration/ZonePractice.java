package org.nativekb.integration;

/** It calls a kit a ladder. Only the class behind its API's match has one. */
final class ZonePractice extends PracticePlugin {
    private static final String EVENTS = "dev.nandi0813.api.Event.Match.";

    ZonePractice(Kits kits) {
        super(kits, "dev.nandi0813", "ZonePracticePro");
    }

    @Override
    void listen(Link to, Calls calls) throws ReflectiveOperationException {
        endMatchAt(to, EVENTS + "MatchEndEvent");
        to.listen(EVENTS + "MatchStartEvent", event -> {
            Object match = calls.get(event, "getMatch");
            startMatch(match, calls.get(match, "getPlayers"), calls.text(match, "getLadder", "getName"));
        });
    }
}
