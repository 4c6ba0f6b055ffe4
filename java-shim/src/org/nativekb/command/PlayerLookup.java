package org.nativekb.command;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.bukkit.Server;
import org.bukkit.entity.Player;
import org.nativekb.bridge.InvalidInputException;

/** Finds the players that a command names. Server thread only. */
final class PlayerLookup {
    private static final int MAX_NAMED_PLAYERS = 5;

    private final Server server;

    PlayerLookup(Server server) {
        this.server = server;
    }

    Completer completer() {
        return (arguments, start) -> server.getOnlinePlayers().stream().map(Player::getName)
                .collect(Collectors.toList());
    }

    /** Each word is a name, several names separated by commas, or * for all online players. */
    List<Player> findAll(List<String> words) throws InvalidInputException {
        Set<Player> players = new LinkedHashSet<>();
        for (String name : String.join(",", words).split(",")) {
            if ("*".equals(name)) {
                players.addAll(server.getOnlinePlayers());
            } else if (!name.isEmpty()) {
                players.add(find(name));
            }
        }
        if (players.isEmpty()) {
            throw new InvalidInputException(
                    words.contains("*") ? "No player is online." : "Type a player's name, or * for all players.");
        }
        return new ArrayList<>(players);
    }

    static String namesOf(List<Player> players) {
        return players.size() > MAX_NAMED_PLAYERS ? players.size() + " players"
                : players.stream().map(Player::getName).collect(Collectors.joining(", "));
    }

    /** An online player, or else an NPC of that name. */
    Player find(String name) throws InvalidInputException {
        Player online = server.getPlayerExact(name);
        if (online != null) {
            return online;
        }
        return server.getWorlds().stream().flatMap(world -> world.getEntitiesByClass(Player.class).stream())
                .filter(npc -> name.equalsIgnoreCase(npc.getName())).findFirst()
                .orElseThrow(() -> new InvalidInputException("No player named " + name + " is online."));
    }
}
