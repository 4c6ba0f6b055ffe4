package org.nativekb.integration;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerTeleportEvent;

/**
 * The plugins that give players kits. We follow the events of those whose source shows their order, and ask the others
 * for each player's kit.
 */
final class PracticePlugins {
    private final Integration zonePractice = integration(this::zonePractice, "dev.nandi0813", "ZonePracticePro");

    final List<Integration> all = Arrays.asList(
            integration(this::eden, "rip.diamond.practice", "Eden"),
            integration(this::strikePractice, "ga.strikepractice", "StrikePractice"),
            integration(this::bolt, "xyz.refinedev.practice", "Bolt", "Retention"),
            integration(this::neptune, "dev.lrxh", "Neptune"),
            zonePractice);

    private final Kits kits;

    PracticePlugins(Kits kits) {
        this.kits = kits;
    }

    /** Their settings that spoil a profile's knockback now. From any thread. */
    List<String> problems() {
        return zonePractice.ask(ZonePractice::ladderProblems, Collections.emptyList());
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

    /** StrikePractice, which fires both events when it hands out a kit, with the one for taking it away last. */
    private void strikePractice(PluginConnection link) throws ReflectiveOperationException {
        Class<?> plugin = link.type("ga.strikepractice.StrikePractice");
        for (String name : Arrays.asList("KitSelectEvent", "KitDeselectEvent")) {
            link.listen("ga.strikepractice.events." + name,
                    event -> kits.askNextTick((Player) link.get(event, "getPlayer")));
        }
        kits.keepAsking(link.name, player -> link.ask(same -> {
            Object kit = link.call(link.get(plugin, "getAPI"), "getKit", player);
            return kit == null ? null : new String[] {link.text(kit, "getName")};
        }, null));
    }

    /** Bolt, which Retention loads. Replacing its knockback hook would disable a fork's profiles, so we do not. */
    private void bolt(PluginConnection link) throws ReflectiveOperationException {
        String events = "xyz.refinedev.practice.api.match.events.";
        Object api = link.type("xyz.refinedev.practice.api.BoltAPI").getField("INSTANCE").get(null);
        // Its API does not say that it can be asked about a bot. A bot has one match, and stays to the end.
        MatchPlayers bots = new MatchPlayers(link, kits);
        link.listen(events + "player.MatchPlayerSetupEvent", event -> {
            Object match = link.get(event, "getMatch");
            Player player = (Player) link.get(event, "getPlayer", "getPlayer");
            if (player != null && !player.isOnline()) {
                bots.add(player, match, boltKitOf(link, match, "getBotKnockbackProfile"));
            } else {
                kits.askNextTick(player);
            }
        });
        for (String end : Arrays.asList("core.MatchEndEvent", "core.MatchTerminateEvent")) {
            bots.endMatchAt(events + end);
            link.listen(events + end, event -> ((Iterable<?>) link.get(event, "getMatch", "getPlayers"))
                    .forEach(player -> askIfInKit((Player) player)));
        }
        // Whoever leaves a match is teleported to the lobby.
        link.listen(PlayerTeleportEvent.class, PlayerTeleportEvent.getHandlerList(),
                event -> askIfInKit(((PlayerEvent) event).getPlayer()));
        kits.keepAsking(link.name, player -> link.ask(same -> {
            Object match = player.isOnline() ? link.call(link.get(api, "getMatchAPI"), "getMatchByPlayer", player)
                    : null;
            boolean isFighter = match != null && link.call(match, "getMatchPlayer", player) != null;
            return isFighter ? boltKitOf(link, match, "getKnockbackProfile") : null;
        }, null));
    }

    private void askIfInKit(Player player) {
        if (kits.hasAskedKit(player)) {
            kits.askNextTick(player);
        }
    }

    private static String[] boltKitOf(PluginConnection link, Object match, String knockbackGetter)
            throws ReflectiveOperationException {
        return new String[] {link.text(match, "getKit", "getName"), link.text(match, "getKit", knockbackGetter)};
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

    private void zonePractice(PluginConnection link) throws ReflectiveOperationException {
        new ZonePractice(link, kits).start();
    }
}
