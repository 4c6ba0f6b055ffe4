package org.nativekb.command;

import java.util.List;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;

/** Sends lines to one reader, so that the names in them stay plain text. */
public final class Chat {
    private static final char FORMAT_MARK = '\u00A7';
    private static final int MOST_LINES_FOR_PLAYERS = 60;
    private static final Pattern SHORT_LABEL = Pattern.compile("(?<![^ ('])/kb(?![\\w/-]|\\.\\w)");

    private static volatile boolean namesFullLabel;

    private final CommandSender reader;

    public Chat(CommandSender reader) {
        this.reader = reader;
    }

    public static void log(Logger logger, List<String> warnings) {
        warnings.forEach(line -> logger.warning(plain(line)));
    }

    /** Disarms colour codes, and the look-ups that the Log4j in old servers and clients would run. */
    public static String plain(String text) {
        String harmless = text.replace(FORMAT_MARK, '&').replace("${", "$ {");
        return namesFullLabel ? SHORT_LABEL.matcher(harmless).replaceAll("/" + ShortLabel.FULL) : harmless;
    }

    /** While another plugin has /kb, every message says /nativekb in its place. */
    static void nameFullLabel(boolean isOn) {
        namesFullLabel = isOn;
    }

    public CommandSender reader() {
        return reader;
    }

    public void say(String line) {
        reader.sendMessage(plain(line));
    }

    public void say(List<String> lines) {
        send("", lines);
    }

    public void warn(List<String> lines) {
        send(FORMAT_MARK + "e", lines);
    }

    public void refuse(String line) {
        reader.sendMessage(FORMAT_MARK + "c" + plain(line));
    }

    public void refuse(List<String> lines) {
        send(FORMAT_MARK + "c", lines);
    }

    private void send(String colour, List<String> lines) {
        int shown = reader instanceof Player ? Math.min(lines.size(), MOST_LINES_FOR_PLAYERS) : lines.size();
        lines.subList(0, shown).forEach(line -> reader.sendMessage(colour + plain(line)));
        if (shown < lines.size()) {
            say("... and " + (lines.size() - shown) + " more lines. Run the command in the console for all of them.");
        }
    }
}
