package org.nativekb;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bukkit.util.Vector;

/** One scene of a file that tests/e2e/recorder wrote. tests/data/README.md explains the lines. */
record RecordedScene(String title, List<Line> lines, List<String> victimsPackets) {
    record Line(int tick, String phase, String thread, String event, String subject, Map<String, String> fields) {
        String text(String name) {
            return fields.getOrDefault(name, "");
        }

        boolean flag(String name) {
            return Boolean.parseBoolean(text(name));
        }

        double number(String name) {
            return Double.parseDouble(fields.getOrDefault(name, "0"));
        }

        Vector vector(String name) {
            double[] axes = axesOf(text(name));
            return new Vector(axes[0], axes[1], axes[2]);
        }
    }

    static List<RecordedScene> read(String file) throws IOException {
        List<RecordedScene> scenes = new ArrayList<>();
        RecordedScene scene = null;
        for (String line : Files.readAllLines(Path.of("tests/data", file))) {
            String[] words = line.split(" ");
            if ("==".equals(words[0])) {
                scene = new RecordedScene(line.substring(3), new ArrayList<>(), new ArrayList<>());
                scenes.add(scene);
            } else if (!"->".equals(words[0])) {
                scene.lines.add(new Line(Integer.parseInt(words[0]), words[1], words[2], words[3], words[4],
                        Arrays.stream(words).skip(5).map(field -> field.split("="))
                                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]))));
            } else if ("Victim".equals(words[1])) {
                scene.victimsPackets.add(words[2]);
            }
        }
        return scenes;
    }

    static double[] axesOf(String vector) {
        return Arrays.stream(vector.replaceAll("[()]", "").split(",")).mapToDouble(Double::parseDouble).toArray();
    }

    /** The next line about the same entity, which shows what the server did after this one. */
    Line after(Line line) {
        return lines.stream().dropWhile(any -> any != line).skip(1).filter(any -> any.subject.equals(line.subject))
                .findFirst().orElse(line);
    }

    @Override
    public String toString() {
        return title;
    }
}
