package org.nativekb.integration;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Player;

/** ZonePractice Pro, which calls a kit a ladder. Its API has no getter for one, so its own classes are called. */
final class ZonePractice {
    private static final String MANAGERS = "dev.nandi0813.practice.manager.";
    private static final String LADDERS = MANAGERS + "ladder.LadderManager";

    private final PluginConnection link;
    private final Kits kits;
    private final Set<String> loggedProblems = ConcurrentHashMap.newKeySet();

    ZonePractice(PluginConnection link, Kits kits) {
        this.link = link;
        this.kits = kits;
    }

    void start() throws ReflectiveOperationException {
        followMatches();
        // Matches need less of its classes, and still work if this fails.
        link.attempt(same -> askAboutOtherFights());
    }

    /** A ladder that pushes by itself does so inside the damage event, and the profile's push starts from that. */
    static List<String> ladderProblems(PluginConnection link) throws ReflectiveOperationException {
        List<String> problems = new ArrayList<>();
        for (Object ladder : ((Collection<?>) link.get(link.type(LADDERS), "getInstance", "getLadders")).toArray()) {
            String knockback = link.text(ladder, "getLadderKnockback", "getKnockbackType");
            if (!"DEFAULT".equals(knockback) && (Boolean) link.get(ladder, "isEnabled")) {
                String name = link.text(ladder, "getName");
                problems.add("ZonePractice Pro's ladder " + name + " has its own knockback (" + knockback + "), so "
                        + "its hits differ from their profile. Stop the server, and write 'knockback: DEFAULT' in "
                        + "plugins/" + link.name + "/ladders/" + name.toLowerCase(Locale.ROOT) + ".yml.");
            }
        }
        return problems;
    }

    private void followMatches() throws ReflectiveOperationException {
        String events = "dev.nandi0813.api.Event.Match.";
        MatchPlayers players = new MatchPlayers(link, kits);
        players.endMatchAt(events + "MatchEndEvent");
        players.checkAfterTeleports(
                (player, match) -> !((Collection<?>) link.get(match, "getPlayers")).contains(player));
        link.listen(events + "MatchStartEvent", event -> {
            Object match = link.get(event, "getMatch");
            players.addAll(link.get(match, "getPlayers"), match, link.text(match, "getLadder", "getName"));
            ladderProblems(link).stream().filter(loggedProblems::add).forEach(link.server.plugin.getLogger()::warning);
        });
    }

    /** FFA arenas and events. A player changes their ladder in an FFA arena with no event at all. */
    private void askAboutOtherFights() throws ReflectiveOperationException {
        Class<?> profiles = link.type(MANAGERS + "profile.ProfileManager");
        Class<?> arenas = link.type(MANAGERS + "fight.ffa.FFAManager");
        Class<?> events = link.type(MANAGERS + "fight.event.EventManager");
        kits.keepAsking(link.name, player -> link.ask(same -> {
            Object profile = link.call(link.get(profiles, "getInstance"), "getProfile", player.getUniqueId());
            String status = link.text(profile, "getStatus");
            String kit = "FFA".equals(status) ? ladderIn(link.get(arenas, "getInstance"), player)
                    : "EVENT".equals(status) ? eventIn(link.get(events, "getInstance"), player) : null;
            return kit == null ? null : new String[] {kit};
        }, null));
        link.listen("dev.nandi0813.practice.event.ProfileStatusChangeEvent",
                event -> kits.askNextTick((Player) link.get(event, "getProfile", "getPlayer", "getPlayer")));
    }

    private String ladderIn(Object arenas, Player player) throws ReflectiveOperationException {
        Map<?, ?> ladders = (Map<?, ?>) link.get(link.call(arenas, "getFFAByPlayer", player), "getPlayers");
        return ladders == null ? null : link.text(ladders.get(player), "getName");
    }

    /** An event has no ladder, so its type is the kit. */
    private String eventIn(Object events, Player player) throws ReflectiveOperationException {
        String type = link.text(link.call(events, "getEventByPlayer", player), "getType", "name");
        return type == null ? null : type.toLowerCase(Locale.ROOT);
    }
}
