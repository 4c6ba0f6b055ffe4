package org.nativekb.command;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.java.JavaPlugin;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.QueryResult;
import org.nativekb.bridge.Reports;
import org.nativekb.config.ConfigManager;
import org.nativekb.config.Outcome;
import org.nativekb.config.Warnings;
import org.nativekb.diagnosis.Recorder;
import org.nativekb.hook.Combat;
import org.nativekb.platform.RichChat;
import org.nativekb.platform.Scheduler;
import org.nativekb.platform.WorldNames;
import org.nativekb.tuning.Tuning;

/** What the subcommands work with. */
public final class CommandContext {
    private static final int MAX_ARENA_WARNINGS = 10;
    private static final int MAX_NAMED_PLAYERS = 5;
    private static final int MAX_COMMAND_LENGTH = 200;

    final JavaPlugin plugin;
    final Engine engine;
    final Scheduler scheduler;
    final ConfigManager manager;
    final Combat combat;
    final Recorder recorder;
    final Background background;
    final Worker worker = new Worker();
    final CommandQueue queue;
    final StaffNotices staff;
    final Tuning tuning;

    private volatile List<String> knownWorlds = Collections.emptyList();

    public CommandContext(JavaPlugin plugin, Engine engine, Scheduler scheduler, ConfigManager manager, Combat combat,
            Recorder recorder) {
        this.plugin = plugin;
        this.engine = engine;
        this.scheduler = scheduler;
        this.manager = manager;
        this.combat = combat;
        this.recorder = recorder;
        background = new Background(scheduler);
        queue = new CommandQueue(plugin, scheduler, worker);
        staff = new StaffNotices(this, manager.notices());
        tuning = new Tuning(plugin, scheduler, manager.live(), combat,
                (player, line) -> RichChat.sendToActionBar(player, Chat.plain(line)));
    }

    /** Cuts a list from {@link #unmatchedArenas} short. */
    static List<String> fewOf(List<String> warnings) {
        if (warnings.size() <= MAX_ARENA_WARNINGS + 1) {
            return warnings;
        }
        List<String> few = new ArrayList<>(warnings.subList(0, MAX_ARENA_WARNINGS));
        few.add("... and " + (warnings.size() - MAX_ARENA_WARNINGS) + " more arenas match no loaded world.");
        return few;
    }

    /** On the server's thread: notes the loaded worlds for the worker, which may not ask. */
    void noteWorlds() {
        knownWorlds = plugin.getServer().getWorlds().stream().map(world -> WorldNames.of(plugin.getServer(), world))
                .collect(Collectors.toList());
    }

    /** A warning for each arena that matches no loaded world. */
    List<String> unmatchedArenas() {
        return report(reports -> reports.unmatchedArenas(knownWorlds));
    }

    /** For the worker. A warning for each rule that cannot match on this server. */
    List<String> unmatchedRules() {
        return combat.unmatchedRules(knownWorlds);
    }

    List<String> checkUp() {
        return combat.checkUp(knownWorlds);
    }

    /** For the worker. Saves the edit that {@code words} name. The history shows {@code typed}. */
    Outcome edit(Chat chat, List<String> typed, List<String> words) throws InvalidInputException {
        String command = "/kb " + typed.stream().map(Words::quoted).collect(Collectors.joining(" "));
        if (command.length() > MAX_COMMAND_LENGTH) {
            command = command.substring(0, MAX_COMMAND_LENGTH) + "...";
        }
        boolean bindsArenas = "bind".equals(words.get(0)) || "merge".equals(words.get(0));
        List<String> before = bindsArenas ? unmatchedArenas() : null;
        Outcome outcome = manager.edit(chat.author(), command, words);
        if (bindsArenas) {
            outcome.warnings.addAll(fewOf(Warnings.newSince(before, unmatchedArenas())));
        }
        return outcome;
    }

    <T> T report(Function<Reports, T> question) {
        try (Configuration config = manager.live().open()) {
            return question.apply(config.reports());
        }
    }

    String summary() {
        return report(Reports::summary);
    }

    QueryResult ask(String query, List<String> words) throws InvalidInputException {
        try (Configuration config = manager.live().open()) {
            return config.reports().ask(query, words);
        }
    }

    List<String> optionsOf(String query) {
        return report(reports -> reports.optionsOf(query));
    }

    Completer options(String query) {
        return optionsOr(query, Completer.NOTHING);
    }

    Completer profilesOrOptions(String query) {
        return optionsOr(query, profiles());
    }

    /** After an option that takes a value, only its choices. */
    private Completer optionsOr(String query, Completer others) {
        List<String> names = new ArrayList<>();
        Map<String, Completer> values = new HashMap<>();
        for (String line : optionsOf(query)) {
            String[] words = line.split(" ");
            names.add(words[0]);
            if (!"-".equals(words[1])) {
                List<String> choices = report(reports -> reports.choicesOf(words[0]));
                values.put(words[0], "PROFILE".equals(words[1]) ? profiles() : arguments -> choices);
            }
        }
        Completer all = others.or(arguments -> names);
        return Completer.chosenBy(arguments -> arguments.isEmpty() ? all
                : values.getOrDefault(arguments.get(arguments.size() - 1).replaceFirst("^--", ""), all));
    }

    /** The name of the profile that the player has where they stand. On a server thread. */
    String profileAt(Player player) {
        return combat.service().getAppliedProfile(player).getName();
    }

    Completer profiles() {
        return arguments -> manager.profileNames();
    }

    Completer players() {
        return arguments -> plugin.getServer().getOnlinePlayers().stream().map(Player::getName)
                .collect(Collectors.toList());
    }

    List<String> worldNames() {
        return plugin.getServer().getWorlds().stream().map(World::getName).collect(Collectors.toList());
    }

    /** Each word is a name, several between commas, or * for all who are online. */
    List<Player> playersNamed(List<String> words) throws InvalidInputException {
        Set<Player> players = new LinkedHashSet<>();
        for (String name : String.join(",", words).split(",")) {
            if ("*".equals(name)) {
                players.addAll(plugin.getServer().getOnlinePlayers());
            } else if (!name.isEmpty()) {
                players.add(player(name));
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
    Player player(String name) throws InvalidInputException {
        Player online = plugin.getServer().getPlayerExact(name);
        if (online != null) {
            return online;
        }
        return plugin.getServer().getWorlds().stream().flatMap(world -> world.getEntitiesByClass(Player.class).stream())
                .filter(npc -> name.equalsIgnoreCase(npc.getName())).findFirst()
                .orElseThrow(() -> new InvalidInputException("No player named " + name + " is online."));
    }
}
