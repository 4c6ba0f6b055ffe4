package org.nativekb.command;

import java.util.List;
import java.util.function.Consumer;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.entity.Player;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.config.Author;
import org.nativekb.config.Outcome;
import org.nativekb.platform.RichChat;

/** Sends lines to one reader, so that the names in them stay plain text. */
public final class Chat {
    private static final char FORMAT_MARK = '\u00A7';
    private static final int MAX_LINES_FOR_PLAYERS = 60;
    private static final Pattern SHORT_LABEL = Pattern.compile("(?<![^ ('])/kb(?![\\w/-]|\\.\\w)");

    private static volatile boolean namesFullLabel;

    private final CommandSender reader;
    private final Consumer<String> output;

    public Chat(CommandSender reader) {
        this(reader, reader::sendMessage);
    }

    Chat(CommandSender reader, Consumer<String> output) {
        this.reader = reader;
        this.output = output;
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

    static String withoutColour(String line) {
        return line.indexOf(FORMAT_MARK) == 0 ? line.substring(2) : line;
    }

    Author author() {
        return new Author(reader instanceof RemoteConsoleCommandSender ? "RCON"
                : reader instanceof ConsoleCommandSender ? "the console" : reader.getName(), reader instanceof Player);
    }

    void tell(Outcome outcome) {
        say(outcome.lines);
        warn(outcome.warnings);
    }

    public CommandSender reader() {
        return reader;
    }

    /** The reader, who must be a player. {@code instead} is added to the refusal. */
    Player player(String instead) throws InvalidInputException {
        if (!(reader instanceof Player)) {
            throw new InvalidInputException("This command needs a player." + instead);
        }
        return (Player) reader;
    }

    /** Whoever cannot have its buttons gets its text. */
    void show(ChatLine line) {
        if (!(reader instanceof Player) || !RichChat.send((Player) reader, line.parts)) {
            output.accept(line.plainText());
        }
    }

    public void say(String line) {
        output.accept(plain(line));
    }

    public void say(List<String> lines) {
        send("", lines);
    }

    public void warn(String line) {
        output.accept(FORMAT_MARK + "e" + plain(line));
    }

    public void warn(List<String> lines) {
        send(FORMAT_MARK + "e", lines);
    }

    public void refuse(String line) {
        output.accept(FORMAT_MARK + "c" + plain(line));
    }

    public void refuse(List<String> lines) {
        send(FORMAT_MARK + "c", lines);
    }

    private void send(String colour, List<String> lines) {
        int shown = reader instanceof Player ? Math.min(lines.size(), MAX_LINES_FOR_PLAYERS) : lines.size();
        lines.subList(0, shown).forEach(line -> output.accept(colour + plain(line)));
        if (shown < lines.size()) {
            say("... and " + (lines.size() - shown) + " more lines. Run the command in the console to see them all.");
        }
    }
}
