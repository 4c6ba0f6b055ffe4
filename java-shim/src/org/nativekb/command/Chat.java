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
import org.nativekb.config.ChangeResult;
import org.nativekb.server.RichChat;

/** Sends messages to a command sender. All text is escaped, so that user input cannot add formatting. */
public final class Chat {
    private static final char COLOUR_CODE = '\u00A7';
    private static final int MAX_LINES_FOR_PLAYERS = 60;
    private static final Pattern SHORT_LABEL = Pattern.compile("(?<![^ ('])/kb(?![\\w/-]|\\.\\w)");

    private static volatile boolean usesFullLabel;

    private final CommandSender sender;
    private final Consumer<String> output;

    public Chat(CommandSender sender) {
        this(sender, sender::sendMessage);
    }

    Chat(CommandSender sender, Consumer<String> output) {
        this.sender = sender;
        this.output = output;
    }

    public static void log(Logger logger, List<String> warnings) {
        warnings.forEach(line -> logger.warning(escape(line)));
    }

    /** Escapes colour codes, and the ${...} lookups that Log4j runs in old servers and clients. */
    public static String escape(String text) {
        String escaped = text.replace(COLOUR_CODE, '&').replace("${", "$ {");
        return usesFullLabel ? SHORT_LABEL.matcher(escaped).replaceAll("/" + CommandAlias.FULL) : escaped;
    }

    /** While another plugin has /kb, messages say /nativekb instead. */
    static void useFullLabel(boolean isOn) {
        usesFullLabel = isOn;
    }

    static String withoutColour(String line) {
        return line.indexOf(COLOUR_CODE) == 0 ? line.substring(2) : line;
    }

    Author author() {
        return new Author(sender instanceof RemoteConsoleCommandSender ? "RCON"
                : sender instanceof ConsoleCommandSender ? "the console" : sender.getName(), sender instanceof Player);
    }

    void showResult(ChangeResult result) {
        info(result.lines);
        warn(result.warnings);
    }

    public CommandSender sender() {
        return sender;
    }

    /** The sender as a player. For any other sender it throws, with {@code hint} added to the message. */
    Player requirePlayer(String hint) throws InvalidInputException {
        if (!(sender instanceof Player)) {
            throw new InvalidInputException("This command needs a player." + hint);
        }
        return (Player) sender;
    }

    /** Falls back to plain text where buttons are not supported. */
    void show(ChatLine line) {
        if (sender instanceof Player && RichChat.hasButtons()) {
            RichChat.send((Player) sender, line.parts);
        } else {
            output.accept(line.plainText());
        }
    }

    public void info(String line) {
        output.accept(escape(line));
    }

    public void info(List<String> lines) {
        send("", lines);
    }

    public void warn(String line) {
        output.accept(COLOUR_CODE + "e" + escape(line));
    }

    public void warn(List<String> lines) {
        send(COLOUR_CODE + "e", lines);
    }

    public void error(String line) {
        output.accept(COLOUR_CODE + "c" + escape(line));
    }

    public void error(List<String> lines) {
        send(COLOUR_CODE + "c", lines);
    }

    private void send(String colour, List<String> lines) {
        int shown = sender instanceof Player ? Math.min(lines.size(), MAX_LINES_FOR_PLAYERS) : lines.size();
        lines.subList(0, shown).forEach(line -> output.accept(colour + escape(line)));
        if (shown < lines.size()) {
            info("... and " + (lines.size() - shown) + " more lines. Run the command in the console to see them all.");
        }
    }
}
