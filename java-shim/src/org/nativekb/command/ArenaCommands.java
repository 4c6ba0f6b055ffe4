package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.nativekb.api.AppliedProfile;
import org.nativekb.bridge.InvalidInputException;

/** /kb here, pos1, pos2 and bind, which use the player's position. */
final class ArenaCommands {
    private static final int ARGUMENTS_BEFORE_REGION = 3;
    /** Corners that are both on the floor would let a victim leave the arena by flying up. */
    private static final int MIN_MARKED_HEIGHT = 4;
    private static final int EXTRA_HEIGHT = 20;
    private static final Location NOWHERE = new Location(null, 0, 0, 0, 0, 0);

    private final CommandContext context;
    /** Each player's pos1 and pos2. The weak keys drop them after the player leaves. */
    private final Map<Player, Corner[]> marks = Collections.synchronizedMap(new WeakHashMap<>());

    private static final class Corner {
        final String world;
        final long x;
        final long y;
        final long z;

        Corner(Location at) {
            world = at.getWorld().getName();
            x = (long) Math.floor(at.getX());
            y = (long) Math.floor(at.getY());
            z = (long) Math.floor(at.getZ());
        }

        @Override
        public String toString() {
            return x + " " + y + " " + z + " in " + world;
        }
    }

    ArenaCommands(CommandContext context) {
        this.context = context;
    }

    List<Subcommand> all() {
        Completer worlds = (arguments, start) -> context.worldNames();
        return Arrays.asList(
                new Subcommand("here [PLAYER]", "show which profile applies where you stand, and why", context.server,
                        this::here, context.players.completer()),
                new Subcommand("pos1", "mark the first corner of an arena where you stand", context.sender,
                        (chat, arguments) -> mark(chat, 0)),
                new Subcommand("pos2", "mark the second corner", context.sender, (chat, arguments) -> mark(chat, 1)),
                new Subcommand("bind ARENA PROFILE [WORLD... X Y Z X Y Z]",
                        "create or change an arena: a world, or the region from pos1 to pos2", context.sender,
                        this::bind, (arguments, start) -> context.manager.arenaNames(), context.profiles(),
                        worlds.or(Completer.of("here")),
                        (arguments, start) -> arguments.size() == ARGUMENTS_BEFORE_REGION
                                ? Arrays.asList("whole-world", "~") : Collections.singletonList("~")));
    }

    private void here(Chat chat, List<String> arguments) throws InvalidInputException {
        Player player = context.players.find(arguments.get(0));
        AppliedProfile applied = context.combat.assignments.getAppliedProfile(player);
        chat.info(player.getName() + " is at " + new Corner(player.getLocation()) + ".");
        chat.info("Profile " + applied.getName() + ": " + applied.getRule());
    }

    private void mark(Chat chat, int index) throws InvalidInputException {
        Player player = chat.requirePlayer(" In the console, type the coordinates in /kb bind.");
        Corner[] corners = marks.computeIfAbsent(player, first -> new Corner[2]);
        corners[index] = new Corner(player.getLocation());
        chat.info("Corner " + (index + 1) + " is " + corners[index] + ". " + (corners[1 - index] == null
                ? "Go to the opposite corner and type /kb pos" + (2 - index) + "."
                : "Now type /kb bind ARENA PROFILE. ARENA can be any name you like."));
    }

    private void bind(Chat chat, List<String> arguments) throws InvalidInputException {
        List<String> typed = arguments.subList(2, arguments.size());
        Corner[] corners = typed.isEmpty() ? marks.get(chat.sender()) : null;
        List<String> place = corners == null ? typed : markedRegion(corners);
        Location at = chat.sender() instanceof Player ? ((Player) chat.sender()).getLocation() : NOWHERE;
        String world = corners != null ? corners[0].world : at == NOWHERE ? "" : at.getWorld().getName();
        context.worker.then(() -> {
            List<String> words = Arguments.prepend("bind", arguments.subList(0, 2));
            words.addAll(context.manager.live.ask(config ->
                    config.reports().fillInPlace(words.get(1), place, world, at.getX(), at.getY(), at.getZ())));
            chat.showResult(context.edit(chat, words, words));
            if (corners != null) {
                marks.remove(chat.sender());
                if (isFlat(corners)) {
                    chat.info("The corners were at almost the same height, so the arena also includes the "
                            + EXTRA_HEIGHT + " blocks above them.");
                }
            }
        });
    }

    private static boolean isFlat(Corner[] corners) {
        return Math.abs(corners[0].y - corners[1].y) < MIN_MARKED_HEIGHT;
    }

    private static List<String> markedRegion(Corner[] corners) throws InvalidInputException {
        Corner first = corners[0];
        Corner second = corners[1];
        if (first == null || second == null) {
            throw new InvalidInputException("Only one corner is marked. Mark the other with /kb pos"
                    + (first == null ? 1 : 2) + ". To use this whole world, type /kb bind ARENA PROFILE here.");
        }
        if (!first.world.equals(second.world)) {
            throw new InvalidInputException("The corners are in different worlds: " + first.world + " and "
                    + second.world + ". Mark one of them again.");
        }
        List<String> words = new ArrayList<>(Collections.singletonList("here"));
        long top = Math.max(first.y, second.y) + (isFlat(corners) ? EXTRA_HEIGHT : 0);
        for (long number : new long[] {first.x, Math.min(first.y, second.y), first.z, second.x, top, second.z}) {
            words.add(Long.toString(number));
        }
        return words;
    }
}
