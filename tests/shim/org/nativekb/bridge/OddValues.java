package org.nativekb.bridge;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What to pass in place of a good argument. */
final class OddValues {
    static final List<Double> NUMBERS = List.of(Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY,
            Double.MAX_VALUE, -Double.MAX_VALUE, Double.MIN_VALUE, -0.0, 3e7, -3e7, 0x1p31, -0x1p31, 0x1p63);
    static final List<String> TEXTS = List.of("", " ", "\0", "p\0q", "\ud800", "p\udc00", "\ud83d\ude00", "a\nb",
            "%s%n%999999d", "*?", "-1", "\ufdfa".repeat(2000), "x".repeat(100_000));

    private static final int RANDOM_COPIES = 100;

    private OddValues() {
    }

    /** Null is among them for every type that has it. */
    static List<Object> inPlaceOf(Object good) {
        if (good instanceof Boolean) {
            return List.of(false, true);
        } else if (good instanceof Integer) {
            // Past the end of every enumeration and table.
            return Stream.<Object>concat(IntStream.rangeClosed(-2, 40).boxed(),
                    Stream.of(32767, Integer.MAX_VALUE, Integer.MIN_VALUE)).toList();
        } else if (good instanceof Double) {
            return List.copyOf(NUMBERS);
        } else if (good instanceof Float) {
            return NUMBERS.stream().<Object>map(Double::floatValue).toList();
        }
        List<Object> values = new ArrayList<>(objectsLike(good));
        values.add(null);
        return values;
    }

    private static List<?> objectsLike(Object good) {
        if (good instanceof String) {
            return TEXTS;
        } else if (good instanceof Enum<?> constant) {
            return List.of(constant.getDeclaringClass().getEnumConstants());
        } else if (good instanceof List<?> words) {
            return listsLike(words);
        } else if (good instanceof ByteBuffer buffer) {
            int size = buffer.capacity();
            return List.of(ByteBuffer.allocate(size), ByteBuffer.allocateDirect(0), ByteBuffer.allocateDirect(size - 1),
                    ByteBuffer.allocateDirect(size + 1).position(1).slice());
        }
        return good.getClass().isArray() ? arraysLike(good) : List.of();
    }

    /** Cut at every length, very long, and with each word odd in turn. */
    private static List<List<?>> listsLike(List<?> good) {
        List<List<?>> lists = new ArrayList<>(List.of(Collections.nCopies(1000, good.get(0))));
        for (int i = 0; i < good.size(); i++) {
            lists.add(good.subList(0, i));
            for (Object word : inPlaceOf(good.get(i))) {
                List<Object> changed = new ArrayList<>(good);
                changed.set(i, word);
                lists.add(changed);
            }
        }
        return lists;
    }

    private static List<Object> arraysLike(Object good) {
        int length = Array.getLength(good);
        Function<Integer, Object> resized = size -> {
            Object copy = Array.newInstance(good.getClass().getComponentType(), size);
            System.arraycopy(good, 0, copy, 0, Math.min(size, length));
            return copy;
        };
        List<Object> arrays = new ArrayList<>(
                Stream.of(0, 1, Math.max(length - 1, 0), length + 1, 100_000).map(resized).toList());
        if (good instanceof byte[] bytes) {
            TEXTS.forEach(text -> arrays.add(text.getBytes(StandardCharsets.UTF_8)));
            arrays.addAll(corrupted(bytes));
        } else if (good instanceof double[]) {
            NUMBERS.forEach(number -> arrays.add(IntStream.range(0, length).mapToDouble(i -> number).toArray()));
        } else if (good instanceof byte[][] words && words[0] != null) {
            listsLike(Arrays.asList(words)).forEach(list -> arrays.add(list.toArray(new byte[0][])));
        }
        return arrays;
    }

    /** The right length, with random bytes in more and more places. */
    private static List<byte[]> corrupted(byte[] good) {
        Random random = new Random(1);
        List<byte[]> copies = new ArrayList<>();
        for (int places = 1; places <= Math.min(good.length, RANDOM_COPIES); places++) {
            byte[] copy = good.clone();
            random.ints(places, 0, good.length).boxed().toList().forEach(at -> copy[at] = (byte) random.nextInt());
            copies.add(copy);
        }
        return copies;
    }
}
