package org.nativekb.integration;

/** A kit there has its own name, and the name of its knockback. */
final class Eden extends PracticePlugin {
    private static final String EVENTS = "rip.diamond.practice.event.";

    Eden(Kits kits) {
        super(kits, "rip.diamond.practice", "Eden");
    }

    @Override
    void listen(Link to, Calls calls) throws ReflectiveOperationException {
        endMatchAt(to, EVENTS + "MatchEndEvent");
        to.listen(EVENTS + "MatchStartEvent", event -> {
            Object match = calls.get(event, "getMatch");
            startMatch(match, calls.get(match, "getMatchPlayers"), calls.text(match, "getKit", "getName"),
                    calls.text(match, "getKit", "getGameRules", "getKnockbackName"));
        });
    }
}
