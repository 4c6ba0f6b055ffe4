package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.nativekb.api.AppliedProfile;
import org.nativekb.bridge.InvalidInputException;

/** The subcommands that start from where a player stands. */
final class PlaceCommands {
    private static final int AXES = 3;
    private static final int REGION_WORDS = 2 * AXES;
    /** Corners that are both on the floor would let a victim leave the arena by flying up. */
    private static final int MIN_MARKED_HEIGHT = 4;
    private static final int HEADROOM = 20;
    private static final String WHOLE_WORLD = "whole-world";
    private static final List<String> THIS_WORLD = Arrays.asList("here", "this", "current", "~");
    private static final Pattern RELATIVE = Pattern.compile("~([+-]?(?:\\d{1,9}(?:[.,]\\d+)?|[.,]\\d+))?,?");
    private static final Pattern COORDINATE = Pattern.compile("~.*|[+-]?[\\d.,]+");

    private final CommandContext context;
    /** Each player's pos1 and pos2. They go when the player does. */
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

    PlaceCommands(CommandContext context) {
        this.context = context;
    }

    List<Subcommand> all() {
        Completer worlds = arguments -> context.worldNames();
        return Arrays.asList(
                new Subcommand("here [PLAYER]", "show which profile applies where you stand, and why", RunsOn.SERVER,
                        this::here, context.players()),
                new Subcommand("pos1", "mark the first corner of an arena where you stand", RunsOn.SENDER,
                        (chat, arguments) -> mark(chat, 0)),
                new Subcommand("pos2", "mark the second corner", RunsOn.SENDER, (chat, arguments) -> mark(chat, 1)),
                new Subcommand("bind ARENA PROFILE [WORLD... X Y Z X Y Z]",
                        "create or change an arena: a world, or the region from pos1 to pos2", RunsOn.SENDER,
                        this::bind, arguments -> context.manager.arenaNames(), context.profiles(),
                        worlds.or(arguments -> Collections.singletonList("here")),
                        arguments -> arguments.size() == AXES ? Arrays.asList(WHOLE_WORLD, "~")
                                : Collections.singletonList("~")));
    }

    private void here(Chat chat, List<String> arguments) throws InvalidInputException {
        Player player = context.player(arguments.get(0));
        AppliedProfile applied = context.combat.service().getAppliedProfile(player);
        chat.say(player.getName() + " is at " + new Corner(player.getLocation()) + ".");
        chat.say("Profile " + applied.getName() + ": " + applied.getRule());
    }

    private void mark(Chat chat, int index) throws InvalidInputException {
        Player player = chat.player(" In the console, type the coordinates in /kb bind.");
        Corner[] corners = marks.computeIfAbsent(player, first -> new Corner[2]);
        corners[index] = new Corner(player.getLocation());
        chat.say("Corner " + (index + 1) + " is " + corners[index] + ". " + (corners[1 - index] == null
                ? "Go to the opposite corner and type /kb pos" + (2 - index) + "."
                : "Now type /kb bind ARENA PROFILE. ARENA can be any name you like."));
    }

    private void bind(Chat chat, List<String> arguments) throws InvalidInputException {
        List<String> place = new ArrayList<>(arguments.subList(2, arguments.size()));
        Corner[] corners = place.isEmpty() ? marks.get(chat.reader()) : null;
        if (corners != null) {
            place.addAll(markedPlace(corners));
        } else if (chat.reader() instanceof Player || place.stream().anyMatch(word -> word.startsWith("~"))) {
            fillIn(place, chat.player(" In the console, type a world, and numbers instead of ~.").getLocation(),
                    !context.manager.arenaNames().contains(arguments.get(0)));
        }
        List<String> words = new ArrayList<>(Arrays.asList("bind", arguments.get(0), arguments.get(1)));
        words.addAll(place);
        context.queue.then(chat, RunsOn.WORKER, () -> {
            chat.tell(context.edit(chat, words, words));
            if (corners != null) {
                marks.remove(chat.reader());
                if (isFlat(corners)) {
                    chat.say("The corners were at almost the same height, so the arena also includes the " + HEADROOM
                            + " blocks above them.");
                }
            }
        });
    }

    private static boolean isFlat(Corner[] corners) {
        return Math.abs(corners[0].y - corners[1].y) < MIN_MARKED_HEIGHT;
    }

    private static List<String> markedPlace(Corner[] corners) throws InvalidInputException {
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
        List<String> words = new ArrayList<>(Collections.singletonList(wordFor(first.world)));
        long top = Math.max(first.y, second.y) + (isFlat(corners) ? HEADROOM : 0);
        for (long number : new long[] {first.x, Math.min(first.y, second.y), first.z, second.x, top, second.z}) {
            words.add(Long.toString(number));
        }
        return words;
    }

    private static boolean meansThisWorld(String word) {
        return THIS_WORLD.contains(word.toLowerCase(Locale.ROOT));
    }

    private static String wordFor(String world) {
        return meansThisWorld(world) ? "minecraft:" + world : world;
    }

    /** Puts in the player's world and position. An arena that exists keeps its world, unless the words point here. */
    private static void fillIn(List<String> place, Location at, boolean isNewArena) throws InvalidInputException {
        int start = place.size() - REGION_WORDS;
        boolean endsInRegion = start >= 0
                && place.subList(start, place.size()).stream().allMatch(word -> COORDINATE.matcher(word).matches());
        boolean isRelative = false;
        double[] position = {at.getX(), at.getY(), at.getZ()};
        for (int index = 0; endsInRegion && index < REGION_WORDS; index++) {
            String word = place.get(start + index);
            if (word.startsWith("~")) {
                isRelative = true;
                place.set(start + index, (long) Math.floor(position[index % AXES] + offsetIn(word))
                        + (word.endsWith(",") ? "," : ""));
            }
        }
        String world = wordFor(at.getWorld().getName());
        boolean lacksWorld = place.isEmpty() || endsInRegion && start == 0
                || WHOLE_WORLD.equalsIgnoreCase(place.get(0));
        if (lacksWorld && (isNewArena || isRelative)) {
            place.add(0, world);
        } else if (!lacksWorld && meansThisWorld(place.get(0))) {
            place.set(0, world);
        }
    }

    private static double offsetIn(String word) throws InvalidInputException {
        Matcher found = RELATIVE.matcher(word);
        if (!found.matches()) {
            throw new InvalidInputException("'" + word + "' is not a coordinate. "
                    + "Type a number, or ~ for your position. ~-5 is your position minus 5.");
        }
        return found.group(1) == null ? 0 : Double.parseDouble(found.group(1).replace(',', '.'));
    }
}
