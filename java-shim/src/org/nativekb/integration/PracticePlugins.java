package org.nativekb.integration;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.bukkit.entity.Player;

/** The plugins that give players kits, and the events that tell of it. */
final class PracticePlugins {
    final List<Integration> all = Arrays.asList(
            integration(this::eden, "rip.diamond.practice", "Eden"),
            integration(this::strikePractice, "ga.strikepractice", "StrikePractice"),
            integration(this::bolt, "xyz.refinedev.practice", "Bolt", "Retention"),
            integration(this::neptune, "dev.lrxh", "Neptune"),
            integration(this::zonePractice, "dev.nandi0813", "ZonePracticePro"));

    private final Kits kits;

    PracticePlugins(Kits kits) {
        this.kits = kits;
    }

    private Integration integration(Integration.Action listen, String ownPackage, String... pluginNames) {
        return new Integration(link -> {
            link.whenClosed(() -> kits.endAllOf(link.name));
            listen.run(link);
        }, ownPackage, pluginNames);
    }

    /** Eden. Each kit has a name and a knockback name. */
    private void eden(PluginConnection link) throws ReflectiveOperationException {
        String events = "rip.diamond.practice.event.";
        MatchPlayers players = new MatchPlayers(link, kits);
        players.endMatchAt(events + "MatchEndEvent");
        // This also fires for a forfeit, but not for a death with a respawn.
        link.listen(events + "MatchPlayerDeathEvent", event -> players.remove((Player) link.get(event, "getPlayer")));
        link.listen(events + "MatchStartEvent", event -> {
            Object match = link.get(event, "getMatch");
            players.addAll(link.get(match, "getMatchPlayers"), match, link.text(match, "getKit", "getName"),
                    link.text(match, "getKit", "getGameRules", "getKnockbackName"));
        });
    }

    /** StrikePractice, whose events give each player's kit but not the match. */
    private void strikePractice(PluginConnection link) throws ReflectiveOperationException {
        String events = "ga.strikepractice.events.";
        link.listen(events + "KitDeselectEvent", event -> kits.endFor((Player) link.get(event, "getPlayer")));
        link.listen(events + "KitSelectEvent", event -> kits.start((Player) link.get(event, "getPlayer"), link.name,
                null, link.text(event, "getKit", "getName")));
    }

    /** Bolt, which Retention loads. Replacing its knockback hook would disable a fork's profiles, so we do not. */
    private void bolt(PluginConnection link) throws ReflectiveOperationException {
        String events = "xyz.refinedev.practice.api.match.events.";
        MatchPlayers players = new MatchPlayers(link, kits);
        players.endMatchAt(events + "core.MatchEndEvent");
        players.endMatchAt(events + "core.MatchTerminateEvent");
        // A bot is not online, and stays to the end.
        players.checkAfterTeleports((player, match) -> player.isOnline() && hasLeftBolt(link, player, match));
        link.listen(events + "player.MatchPlayerSetupEvent", event -> {
            Object match = link.get(event, "getMatch");
            Player player = (Player) link.get(event, "getPlayer", "getPlayer");
            if (player != null) {
                players.add(player, match, link.text(match, "getKit", "getName"), link.text(match, "getKit",
                        player.isOnline() ? "getKnockbackProfile" : "getBotKnockbackProfile"));
            }
        });
    }

    private static boolean hasLeftBolt(PluginConnection link, Player player, Object match)
            throws ReflectiveOperationException {
        Object api = link.type("xyz.refinedev.practice.api.BoltAPI").getField("INSTANCE").get(null);
        Object profile = link.call(link.get(api, "getProfileAPI"), "getProfile", player.getUniqueId());
        return profile != null && !link.get(match, "getMatchId").equals(link.get(profile, "getMatchId"));
    }

    /** Neptune, which lists a match's players by UUID. */
    private void neptune(PluginConnection link) throws ReflectiveOperationException {
        String events = "dev.lrxh.api.events.";
        MatchPlayers players = new MatchPlayers(link, kits);
        players.endMatchAt(events + "MatchEndEvent");
        players.checkAfterTeleports((player, match) -> !idsIn(match, link).contains(player.getUniqueId()));
        link.listen(events + "MatchStartEvent", event -> {
            Object match = link.get(event, "getMatch");
            Set<Object> ids = idsIn(match, link);
            players.addAll(link.server.plugin.getServer().getOnlinePlayers().stream()
                    .filter(player -> ids.contains(player.getUniqueId())).collect(Collectors.toList()),
                    match, link.text(match, "getKit", "getName"));
        });
    }

    /** A match goes on listing those who have left, even during its countdown. */
    private static Set<Object> idsIn(Object match, PluginConnection link) throws ReflectiveOperationException {
        Set<Object> ids = new HashSet<>();
        for (Object participant : (Iterable<?>) link.get(match, "getParticipants")) {
            if (!(Boolean) link.get(participant, "isLeft") && !(Boolean) link.get(participant, "isDisconnected")) {
                ids.add(link.get(participant, "getPlayerUUID"));
            }
        }
        return ids;
    }

    /** ZonePractice, which calls a kit a ladder. Only the match's implementation class has a getter for it. */
    private void zonePractice(PluginConnection link) throws ReflectiveOperationException {
        String events = "dev.nandi0813.api.Event.Match.";
        MatchPlayers players = new MatchPlayers(link, kits);
        players.endMatchAt(events + "MatchEndEvent");
        players.checkAfterTeleports(
                (player, match) -> !((Collection<?>) link.get(match, "getPlayers")).contains(player));
        link.listen(events + "MatchStartEvent", event -> {
            Object match = link.get(event, "getMatch");
            players.addAll(link.get(match, "getPlayers"), match, link.text(match, "getLadder", "getName"));
        });
    }
}
