package org.nativekb.command;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.Location;
import org.nativekb.bridge.InvalidInputException;

/** Fills in "here", ~ and a missing world in the arguments of /kb bind, from the player's location. */
final class ArenaArguments {
    static final String WHOLE_WORLD = "whole-world";

    private static final int AXES = 3;
    private static final int REGION_WORDS = 2 * AXES;
    private static final List<String> THIS_WORLD = Arrays.asList("here", "this", "current", "~");
    private static final Pattern RELATIVE = Pattern.compile("~([+-]?(?:\\d{1,9}(?:[.,]\\d+)?|[.,]\\d+))?,?");
    private static final Pattern COORDINATE = Pattern.compile("~.*|[+-]?[\\d.,]+");

    private ArenaArguments() {
    }

    private static boolean meansThisWorld(String word) {
        return THIS_WORLD.contains(word.toLowerCase(Locale.ROOT));
    }

    /** A world that is really named "here" needs its namespace. */
    static String forWorld(String world) {
        return meansThisWorld(world) ? "minecraft:" + world : world;
    }

    /** Modifies the list. An existing arena keeps its world, unless the arguments use "here" or ~. */
    static void resolve(List<String> place, Location at, boolean isNewArena) throws InvalidInputException {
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
        String world = forWorld(at.getWorld().getName());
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
