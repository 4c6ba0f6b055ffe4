package org.nativekb.command;

import java.util.List;
import java.util.stream.Collectors;
import org.bukkit.World;
import org.bukkit.entity.Player;
import org.bukkit.plugin.java.JavaPlugin;
import org.nativekb.bridge.Answer;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.RefusedException;
import org.nativekb.bridge.Reports;
import org.nativekb.combat.Combat;
import org.nativekb.config.ConfigKeeper;
import org.nativekb.diagnosis.Recorder;
import org.nativekb.platform.Scheduler;

/** What the subcommands work with. */
public final class Workbench {
    final JavaPlugin plugin;
    final Engine engine;
    final Scheduler scheduler;
    final ConfigKeeper keeper;
    final Combat combat;
    final Recorder recorder;
    final Background background;

    public Workbench(JavaPlugin plugin, Engine engine, Scheduler scheduler, ConfigKeeper keeper, Combat combat,
            Recorder recorder) {
        this.plugin = plugin;
        this.engine = engine;
        this.scheduler = scheduler;
        this.keeper = keeper;
        this.combat = combat;
        this.recorder = recorder;
        background = new Background(scheduler);
    }

    /** A warning for each arena that matches no loaded world. */
    public List<String> unmatchedArenas() {
        return reports().unmatchedArenas(worldNames());
    }

    Reports reports() {
        return keeper.live().current().reports();
    }

    Answer askFromAnyThread(String query, List<String> words) throws RefusedException {
        try (Configuration config = keeper.live().open()) {
            return config.reports().ask(query, words);
        }
    }

    Subcommand.Completer options(String query) {
        return arguments -> reports().optionsOf(query).stream().map(line -> line.split(" ")[0])
                .collect(Collectors.toList());
    }

    Subcommand.Completer profiles() {
        return arguments -> reports().profileNames();
    }

    Subcommand.Completer players() {
        return arguments -> plugin.getServer().getOnlinePlayers().stream().map(Player::getName)
                .collect(Collectors.toList());
    }

    List<String> worldNames() {
        return plugin.getServer().getWorlds().stream().map(World::getName).collect(Collectors.toList());
    }

    Player player(String name) throws RefusedException {
        Player player = plugin.getServer().getPlayerExact(name);
        if (player == null) {
            throw new RefusedException("No player named " + name + " is online.");
        }
        return player;
    }
}
