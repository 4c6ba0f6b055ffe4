package org.nativekb.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Properties;

/** Messages for offline players, which survive a restart. Only loading and saving touch the disk. */
public final class OfflineMessages {
    private static final int MAX_LINES_PER_PLAYER = 10;

    private final Path file;
    private final Properties waiting = new Properties();

    OfflineMessages(ConfigFiles files) {
        file = files.historyFolder().resolve("notices.properties");
    }

    public void load() throws IOException {
        if (Files.exists(file)) {
            waiting.putAll(PropertyFiles.read(file));
        }
    }

    public void save() throws IOException {
        PropertyFiles.save(file, (Properties) waiting.clone());
    }

    public synchronized void add(String player, String line) {
        List<String> lines = new ArrayList<>(take(player));
        lines.add(line);
        waiting.setProperty(player.toLowerCase(Locale.ROOT),
                String.join("\n", lines.subList(Math.max(0, lines.size() - MAX_LINES_PER_PLAYER), lines.size())));
    }

    public synchronized List<String> take(String player) {
        String lines = (String) waiting.remove(player.toLowerCase(Locale.ROOT));
        return lines == null ? Collections.emptyList() : Arrays.asList(lines.split("\n"));
    }
}
