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
        MatchPlayers players = new MatchPlayers(to, kits, name());
        players.endMatchAt(EVENTS + "MatchEndEvent");
        players.checkAfterTeleports((player, match) -> !idsIn(match, calls).contains(player.getUniqueId()));
        to.listen(EVENTS + "MatchStartEvent", event -> {
            Object match = calls.get(event, "getMatch");
            Set<Object> ids = idsIn(match, calls);
            players.addAll(to.ours.getServer().getOnlinePlayers().stream()
                    .filter(player -> ids.contains(player.getUniqueId())).collect(Collectors.toList()),
                    match, calls.text(match, "getKit", "getName"));
        });
    }

    /** A match goes on listing those who have left, even during its countdown. */
    private static Set<Object> idsIn(Object match, Calls calls) throws ReflectiveOperationException {
        Set<Object> ids = new HashSet<>();
        for (Object participant : (Iterable<?>) calls.get(match, "getParticipants")) {
            if (!(Boolean) calls.get(participant, "isLeft") && !(Boolean) calls.get(participant, "isDisconnected")) {
                ids.add(calls.get(participant, "getPlayerUUID"));
            }
        }
        return ids;
    }
}
