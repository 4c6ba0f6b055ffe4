package org.nativekb.command;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.java.JavaPlugin;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Problem;
import org.nativekb.bridge.Profile;
import org.nativekb.bridge.Queries;
import org.nativekb.bridge.QueryResult;
import org.nativekb.bridge.Reports;
import org.nativekb.command.CommandRunner.StepThread;
import org.nativekb.config.ChangeResult;
import org.nativekb.config.ConfigManager;
import org.nativekb.diagnosis.Recorder;
import org.nativekb.plugin.Combat;
import org.nativekb.server.RichChat;
import org.nativekb.server.Scheduler;
import org.nativekb.server.Server;
import org.nativekb.tuning.TuningTools;

/** The services that the subcommands share. */
public final class CommandContext {
    private static final int MAX_ARENA_WARNINGS = 10;
    private static final int MAX_COMMAND_LENGTH = 200;

    final JavaPlugin plugin;
    final Engine engine;
    final Server game;
    final Scheduler scheduler;
    final ConfigManager manager;
    final Combat combat;
    final Recorder recorder;
    final PlayerLookup players;
    final CommandRunner runner;
    final StepThread worker;
    final StepThread server;
    final StepThread sender;
    final UndoNotifier undoNotifier;
    final TuningTools tuning;

    private volatile List<String> cachedWorlds = Collections.emptyList();

    public CommandContext(JavaPlugin plugin, Engine engine, Server game, ConfigManager manager, Combat combat,
            Recorder recorder) {
        this.plugin = plugin;
        this.engine = engine;
        this.game = game;
        scheduler = game.scheduler;
        this.manager = manager;
        this.combat = combat;
        this.recorder = recorder;
        players = new PlayerLookup(plugin.getServer());
        runner = new CommandRunner(plugin, scheduler);
        worker = runner.worker;
        server = runner.server;
        sender = runner.sender;
        undoNotifier = new UndoNotifier(this);
        tuning = new TuningTools(game, combat,
                (player, line) -> RichChat.sendToActionBar(game, player, Chat.escape(line)));
    }

    /** Shortens a long list from {@link #unmatchedArenas}. */
    private static List<String> truncateWarnings(List<String> warnings) {
        if (warnings.size() <= MAX_ARENA_WARNINGS + 1) {
            return warnings;
        }
        List<String> shown = new ArrayList<>(warnings.subList(0, MAX_ARENA_WARNINGS));
        shown.add("... and " + (warnings.size() - MAX_ARENA_WARNINGS) + " more arenas match no loaded world.");
        return shown;
    }

    /** Call on the server thread. The worker thread cannot ask Bukkit for the loaded worlds. */
    void cacheWorlds() {
        cachedWorlds = plugin.getServer().getWorlds().stream().map(game::namesOf).collect(Collectors.toList());
    }

    /** A warning for each arena that matches no loaded world. */
    private List<Problem> unmatchedArenas() {
        return report(reports -> reports.unmatchedArenas(cachedWorlds));
    }

    /** Worker thread only. A warning for each rule that cannot match on this server. */
    List<Problem> unmatchedRules() {
        return combat.unmatchedRules(cachedWorlds);
    }

    /** The lines about both. */
    List<String> unmatchedWarnings() {
        List<String> lines = new ArrayList<>(truncateWarnings(Problem.lines(unmatchedArenas())));
        lines.addAll(Problem.lines(unmatchedRules()));
        return lines;
    }

    List<String> doctorReport() {
        return combat.checkUp(cachedWorlds);
    }

    /** Worker thread only. Saves the edit given by {@code words}. The history shows {@code typed}. */
    ChangeResult edit(Chat chat, List<String> typed, List<String> words) throws InvalidInputException {
        String command = "/kb " + typed.stream().map(Arguments::quoted).collect(Collectors.joining(" "));
        if (command.length() > MAX_COMMAND_LENGTH) {
            command = command.substring(0, MAX_COMMAND_LENGTH) + "...";
        }
        boolean bindsArenas = "bind".equals(words.get(0)) || "merge".equals(words.get(0));
        List<Problem> before = bindsArenas ? unmatchedArenas() : null;
        ChangeResult result = manager.edit(chat.author(), command, words);
        if (bindsArenas) {
            result.warnings.addAll(truncateWarnings(Problem.newSince(before, unmatchedArenas())));
        }
        return result;
    }

    <T> T report(Function<Reports, T> question) {
        return manager.live.ask(config -> question.apply(config.reports()));
    }

    String summary() {
        return report(Reports::summary);
    }

    QueryResult query(String query, List<String> words) throws InvalidInputException {
        return manager.live.ask(config -> Queries.ask(config, query, words));
    }

    /** Slow for an unknown name, because the error suggests the nearest one. */
    Profile profile(String name) throws InvalidInputException {
        return manager.live.ask(config -> config.profile(name));
    }

    /** The name of the profile that the player has where they stand. On a server thread. */
    String profileAt(Player player) {
        return combat.assignments.getAppliedProfile(player).getName();
    }

    Completer profiles() {
        return (arguments, start) -> manager.profileNames();
    }

    List<String> worldNames() {
        return plugin.getServer().getWorlds().stream().map(World::getName).collect(Collectors.toList());
    }
}
