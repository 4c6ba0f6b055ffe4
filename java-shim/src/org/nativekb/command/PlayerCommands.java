package org.nativekb.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.bukkit.entity.Player;
import org.nativekb.api.KnockbackService;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.RefusedException;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.diagnosis.Recorder;

/** The subcommands about players and the hits that they take. */
final class PlayerCommands {
    private final Workbench bench;
    private final KnockbackService service;

    PlayerCommands(Workbench bench) {
        this.bench = bench;
        service = bench.combat.service();
    }

    List<Subcommand> all() {
        return Arrays.asList(
                new Subcommand("assign [PLAYER...] PROFILE", "give players, or * for all, a profile until they leave",
                        RunsOn.SERVER, this::assign, bench.players().or(bench.profiles())),
                new Subcommand("clear [PLAYER...]", "remove players' profiles, so the rules and arenas apply again",
                        RunsOn.SERVER, this::clear, bench.players()),
                new Subcommand("why [PLAYER|on|off]", "explain the last hit on a player, or show yours as they land",
                        RunsOn.SERVER, this::why, bench.players().or(arguments -> Arrays.asList("on", "off"))),
                new Subcommand("doctor", "check that hits get their profile, and find conflicts", RunsOn.WORKER,
                        this::doctor),
                new Subcommand("record [start|stop PROFILE]", "write hits to a CSV, perhaps one profile's only",
                        RunsOn.WORKER, this::record, arguments -> Arrays.asList("start", "stop"), bench.profiles()));
    }

    private String exactName(String profile) throws RefusedException {
        try (Configuration config = bench.keeper.live().open()) {
            return config.profile(profile).name;
        }
    }

    private void assign(Chat chat, List<String> arguments) throws RefusedException {
        List<Player> players = bench.playersNamed(arguments.subList(0, arguments.size() - 1));
        String typed = arguments.get(arguments.size() - 1);
        if (bench.keeper.profileNames().contains(typed)) {
            assign(chat, players, exactName(typed));
        } else {
            // Suggesting the nearest name takes a comparison with every profile.
            bench.queue.then(chat, RunsOn.WORKER, () -> {
                String profile = exactName(typed);
                bench.queue.then(chat, RunsOn.SERVER, () -> assign(chat, players, profile));
            });
        }
    }

    private void assign(Chat chat, List<Player> players, String profile) {
        players.forEach(player -> service.assign(player, profile));
        chat.say("Assigned profile " + profile + " to " + Workbench.namesOf(players)
                + ", until it is cleared or they leave.");
    }

    private void clear(Chat chat, List<String> arguments) throws RefusedException {
        List<Player> players = bench.playersNamed(arguments);
        List<Player> cleared = new ArrayList<>(players);
        cleared.removeIf(player -> !service.clear(player));
        chat.say(cleared.isEmpty()
                ? Workbench.namesOf(players) + (players.size() == 1 ? " has" : " have") + " no assignment."
                : "Cleared the assignment of " + Workbench.namesOf(cleared) + ". The rules and arenas apply again.");
    }

    private void why(Chat chat, List<String> arguments) throws RefusedException {
        boolean isOn = "on".equalsIgnoreCase(arguments.get(0));
        if (isOn || "off".equalsIgnoreCase(arguments.get(0))) {
            bench.tuning.setWatchingHits(chat.player(" From here, write /kb why PLAYER."), isOn);
            chat.say(isOn ? "Each hit that you give or take now shows above your hotbar, until /kb why off."
                    : "Hits no longer show above your hotbar.");
            return;
        }
        Player player = bench.player(arguments.get(0));
        HitReport hit = bench.combat.lastHitOn(player).orElse(null);
        if (hit == null) {
            chat.say(player.getName() + " has not been hit since joining.");
        } else {
            chat.say("Last hit on " + player.getName() + ", " + hit.secondsAgo() + " s ago:");
            chat.say(hit.explain());
        }
    }

    private void doctor(Chat chat, List<String> arguments) {
        bench.keeper.trouble().ifPresent(chat::refuse);
        chat.say(bench.checkUp());
    }

    private void record(Chat chat, List<String> arguments) throws RefusedException {
        String action = arguments.isEmpty() ? "" : arguments.get(0);
        if ("start".equalsIgnoreCase(action)) {
            String profile = arguments.size() > 1 ? exactName(arguments.get(1)) : null;
            Path file = bench.recorder.start(profile, Recorder.MOST_HITS, outcome -> announce(chat, outcome));
            chat.say("Recording to " + file + ", until /kb record stop or " + Recorder.MOST_HITS + " hits.");
        } else if ("stop".equalsIgnoreCase(action) && arguments.size() == 1) {
            bench.recorder.stop();
            chat.say("Stopped the recording.");
        } else if (arguments.isEmpty()) {
            chat.say(bench.recorder.status().map(status -> "Recording: " + status + ".")
                    .orElse("No recording is running. Start one with /kb record start."));
        } else {
            throw new RefusedException("Write /kb record start, /kb record start PROFILE or /kb record stop.");
        }
    }

    private void announce(Chat starter, String outcome) {
        bench.plugin.getLogger().info(Chat.plain(outcome));
        if (starter.reader() instanceof Player) {
            starter.say(outcome);
        }
    }
}
