package org.nativekb.integration;

import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Neptune, which lists a match's players by UUID. */
final class Neptune extends PracticePlugin {
    private static final String EVENTS = "dev.lrxh.api.events.";

    Neptune(Kits kits) {
        super(kits, "dev.lrxh", "Neptune");
    }

    @Override
    void listen(PluginConnection link, ReflectiveCalls calls) throws ReflectiveOperationException {
        MatchPlayers players = new MatchPlayers(link, kits, name());
        players.endMatchAt(EVENTS + "MatchEndEvent");
        players.checkAfterTeleports((player, match) -> !idsIn(match, calls).contains(player.getUniqueId()));
        link.listen(EVENTS + "MatchStartEvent", event -> {
            Object match = calls.get(event, "getMatch");
            Set<Object> ids = idsIn(match, calls);
            players.addAll(link.server.plugin.getServer().getOnlinePlayers().stream()
                    .filter(player -> ids.contains(player.getUniqueId())).collect(Collectors.toList()),
                    match, calls.text(match, "getKit", "getName"));
        });
    }

    /** A match goes on listing those who have left, even during its countdown. */
    private static Set<Object> idsIn(Object match, ReflectiveCalls calls) throws ReflectiveOperationException {
        Set<Object> ids = new HashSet<>();
        for (Object participant : (Iterable<?>) calls.get(match, "getParticipants")) {
            if (!(Boolean) calls.get(participant, "isLeft") && !(Boolean) calls.get(participant, "isDisconnected")) {
                ids.add(calls.get(participant, "getPlayerUUID"));
            }
        }
        return ids;
    }
}
