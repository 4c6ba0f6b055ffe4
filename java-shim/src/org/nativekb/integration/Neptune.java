package org.nativekb.integration;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/** It names a match's players by their ids. */
final class Neptune extends PracticePlugin {
    private static final String EVENTS = "dev.lrxh.api.events.";

    Neptune(Kits kits) {
        super(kits, "dev.lrxh", "Neptune");
    }

    @Override
    void listen(Link to, Calls calls) throws ReflectiveOperationException {
        endMatchAt(to, EVENTS + "MatchEndEvent");
        to.listen(EVENTS + "MatchStartEvent", event -> {
            Object match = calls.get(event, "getMatch");
            Set<Object> ids = new HashSet<>();
            for (Object participant : (Iterable<?>) calls.get(match, "getParticipants")) {
                ids.add(calls.get(participant, "getPlayerUUID"));
            }
            startMatch(match, to.ours.getServer().getOnlinePlayers().stream()
                    .filter(player -> ids.contains(player.getUniqueId())).collect(Collectors.toList()),
                    calls.text(match, "getKit", "getName"));
        });
    }
}
