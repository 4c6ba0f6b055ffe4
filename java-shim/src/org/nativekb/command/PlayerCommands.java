package org.nativekb.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.bukkit.entity.Player;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.diagnosis.Recorder;
import org.nativekb.feature.Assignments;

/** The subcommands about players and the hits that they take. */
final class PlayerCommands {
    private static final String NO_KIT = "none";

    private final CommandContext context;
    private final Assignments service;

    PlayerCommands(CommandContext context) {
        this.context = context;
        service = context.combat.assignments;
    }

    Subcommand kit() {
        return new Subcommand("kit PLAYER [KIT...]", "show or set a player's kit for the rules (none removes it)",
                context.server, this::kit, context.players.completer(), Completer.of(NO_KIT));
    }

    List<Subcommand> all() {
        return Arrays.asList(
                new Subcommand("assign [PLAYER...] PROFILE", "give players a profile until they leave (* is everyone)",
                        context.server, this::assign, context.players.completer().or(context.profiles())),
                new Subcommand("clear [PLAYER...]", "remove the profile that /kb assign gave to players",
                        context.server, this::clear, context.players.completer()),
                new Subcommand("why [PLAYER|on|off]", "explain the last hit on a player (on: show each of your hits)",
                        context.server, this::why, context.players.completer().or(Completer.of("on", "off"))),
                new Subcommand("doctor", "check that NativeKB works, and find problems", context.worker,
                        this::doctor),
                new Subcommand("record [start|stop PROFILE]", "record hits to a CSV file (all, or only one profile's)",
                        context.worker, this::record, Completer.of("start", "stop"), context.profiles()));
    }

    private void assign(Chat chat, List<String> arguments) throws InvalidInputException {
        List<Player> players = context.players.findAll(arguments.subList(0, arguments.size() - 1));
        String typed = arguments.get(arguments.size() - 1);
        if (context.manager.profileNames().contains(typed)) {
            assign(chat, players, context.profile(typed).name);
        } else {
            // Suggesting the nearest name takes a comparison with every profile.
            context.worker.then(() -> {
                String profile = context.profile(typed).name;
                context.server.then(() -> assign(chat, players, profile));
            });
        }
    }

    private void assign(Chat chat, List<Player> players, String profile) {
        players.forEach(player -> service.assign(player, profile));
        chat.info("Assigned profile " + profile + " to " + PlayerLookup.namesOf(players) + ". "
                + "It applies until they leave, or until /kb clear.");
    }

    private void clear(Chat chat, List<String> arguments) throws InvalidInputException {
        List<Player> players = context.players.findAll(arguments);
        List<Player> cleared = new ArrayList<>(players);
        cleared.removeIf(player -> !service.clear(player));
        chat.info(cleared.isEmpty()
                ? PlayerLookup.namesOf(players) + (players.size() == 1 ? " has" : " have") + " no assigned profile."
                : "Cleared the assigned profile of " + PlayerLookup.namesOf(cleared) + ". "
                + "The rules and arenas apply again.");
    }

    private void kit(Chat chat, List<String> arguments) throws InvalidInputException {
        List<Player> players = context.players.findAll(arguments.subList(0, 1));
        String kit = String.join(" ", arguments.subList(1, arguments.size()));
        if (kit.isEmpty()) {
            chat.info(players.stream().map(player -> player.getName() + " has "
                    + service.getKit(player).map(name -> "the kit " + name).orElse("no kit") + ".")
                    .collect(Collectors.toList()));
        } else if (NO_KIT.equalsIgnoreCase(kit)) {
            players.forEach(service::clearKit);
            chat.info("Removed the kit of " + PlayerLookup.namesOf(players) + ".");
        } else {
            players.forEach(player -> service.setKit(player, kit));
            chat.info("Set the kit of " + PlayerLookup.namesOf(players) + " to " + kit + ".");
        }
    }

    private void why(Chat chat, List<String> arguments) throws InvalidInputException {
        boolean isOn = "on".equalsIgnoreCase(arguments.get(0));
        if (isOn || "off".equalsIgnoreCase(arguments.get(0))) {
            context.tuning.watchers.set(chat.requirePlayer(" In the console, type /kb why PLAYER."), isOn);
            chat.info(isOn ? "Each hit that you give or take now shows above your hotbar. Type /kb why off to stop."
                    : "Hits no longer show above your hotbar.");
            return;
        }
        Player player = context.players.find(arguments.get(0));
        HitReport hit = context.combat.lastHitOn(player).orElse(null);
        if (hit == null) {
            chat.info(player.getName() + " has not been hit since joining.");
        } else {
            chat.info("Last hit on " + player.getName() + ", " + hit.secondsAgo() + " s ago:");
            chat.info(hit.explain());
        }
    }

    private void doctor(Chat chat, List<String> arguments) {
        context.manager.lastError().ifPresent(chat::error);
        chat.info(context.doctorReport());
    }

    private void record(Chat chat, List<String> arguments) throws InvalidInputException {
        String action = arguments.isEmpty() ? "" : arguments.get(0);
        if ("start".equalsIgnoreCase(action)) {
            String profile = arguments.size() > 1 ? context.profile(arguments.get(1)).name : null;
            Path file = context.recorder.start(profile, Recorder.MAX_HITS, outcome -> announce(chat, outcome));
            chat.info("Recording to " + file + ". Type /kb record stop to finish. It stops by itself after "
                    + Recorder.MAX_HITS + " hits.");
        } else if ("stop".equalsIgnoreCase(action) && arguments.size() == 1) {
            context.recorder.stop();
            chat.info("Stopped the recording.");
        } else if (arguments.isEmpty()) {
            chat.info(context.recorder.status().map(status -> "Recording: " + status + ".")
                    .orElse("No recording is running. Start one with /kb record start."));
        } else {
            throw new InvalidInputException("Type /kb record start, /kb record start PROFILE or /kb record stop.");
        }
    }

    private void announce(Chat starter, String outcome) {
        context.plugin.getLogger().info(Chat.escape(outcome));
        if (starter.sender() instanceof Player) {
            starter.info(outcome);
        }
    }
}
