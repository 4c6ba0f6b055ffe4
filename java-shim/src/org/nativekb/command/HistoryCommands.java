package org.nativekb.command;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.bukkit.entity.Player;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.config.Author;
import org.nativekb.config.History;
import org.nativekb.config.Outcome;
import org.nativekb.config.Version;

/** The subcommands that show earlier versions of knockback.yml, and bring them back. */
final class HistoryCommands {
    private static final int PAGE_FOR_PLAYERS = 10;
    private static final int PAGE_FOR_CONSOLE = 50;
    private static final int MAX_CHANGES_IN_LIST = 3;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss z", Locale.ENGLISH);

    private final CommandContext context;
    private final History history;

    HistoryCommands(CommandContext context) {
        this.context = context;
        history = context.manager.history();
    }

    List<Subcommand> all() {
        return Arrays.asList(
                new Subcommand("history [N|page N]", "list the changes to knockback.yml, and who made them",
                        RunsOn.WORKER, this::history, arguments -> Collections.singletonList("page")),
                new Subcommand("restore N", "go back to version N of knockback.yml", RunsOn.WORKER, this::restore,
                        this::recentNumbers),
                new Subcommand("undo", "undo the last change", RunsOn.WORKER, this::undo));
    }

    /** Newest first. Listing the folder is not for the server's thread. */
    private List<String> recentNumbers(List<String> arguments) {
        List<String> numbers = new ArrayList<>();
        for (int number = history.currentNumber(); number > 0 && numbers.size() < PAGE_FOR_PLAYERS; number--) {
            numbers.add(Integer.toString(number));
        }
        return numbers;
    }

    private static int number(String typed) throws InvalidInputException {
        if (!typed.matches("#?[0-9]{1,9}")) {
            throw new InvalidInputException(
                    "'" + typed + "' is not a number. Type /kb history to see the version numbers.");
        }
        return Integer.parseInt(typed.replace("#", ""));
    }

    private static String timeOf(Version version) {
        return TIME.format(version.time.atZone(ZoneId.systemDefault()));
    }

    private void history(Chat chat, List<String> arguments) throws InvalidInputException {
        if (arguments.isEmpty()) {
            listPage(chat, 1);
        } else if (arguments.size() == 1) {
            chat.say(describe(history.get(number(arguments.get(0))), Integer.MAX_VALUE));
        } else if ("page".equalsIgnoreCase(arguments.get(0))) {
            listPage(chat, number(arguments.get(1)));
        } else {
            throw new InvalidInputException("Type /kb history, /kb history N or /kb history page N.");
        }
    }

    private void listPage(Chat chat, int page) throws InvalidInputException {
        List<Integer> numbers = history.numbers();
        int size = chat.reader() instanceof Player ? PAGE_FOR_PLAYERS : PAGE_FOR_CONSOLE;
        int pages = (numbers.size() + size - 1) / size;
        if (page < 1 || page > pages) {
            throw new InvalidInputException(pages == 0 ? "The history of knockback.yml is empty."
                    : "There is no page " + page + ". The last page is " + pages + ".");
        }
        // The newest comes last, where chat and the console leave the reader.
        for (int index = Math.min(numbers.size(), page * size) - 1; index >= (page - 1) * size; index--) {
            chat.say(describe(history.get(numbers.get(index)), MAX_CHANGES_IN_LIST));
        }
        chat.say("/kb restore N brings back version N."
                + (page < pages ? " For older versions, type /kb history page " + (page + 1) + "." : ""));
    }

    private List<String> describe(Version version, int maxChanges) {
        List<String> lines = new ArrayList<>();
        lines.add("Version " + version.number + (version.number == history.currentNumber() ? " (in use), " : ", ")
                + timeOf(version) + ", by " + version.author.name + ": " + version.action);
        version.changes.stream().limit(maxChanges).forEach(change -> lines.add("  " + change));
        if (version.changes.size() > maxChanges) {
            lines.add("  Type /kb history " + version.number + " to see more.");
        }
        return lines;
    }

    void undo(Chat chat, List<String> arguments) throws InvalidInputException {
        Outcome outcome = context.manager.undo(chat.author());
        Version undone = outcome.takenBack.get(0);
        chat.tell(outcome);
        chat.say("Undid " + undone.action + ".");
        tellAuthors(chat, "/kb undo", outcome.takenBack);
    }

    private void restore(Chat chat, List<String> arguments) throws InvalidInputException {
        int number = number(arguments.get(0));
        Outcome outcome = context.manager.restore(chat.author(), number);
        chat.tell(outcome);
        chat.say("Restored version " + number + ": " + context.summary() + ".");
        tellAuthors(chat, "/kb restore " + number, outcome.takenBack);
    }

    /** Tells the sender whose changes they took back, and tells those people. */
    private void tellAuthors(Chat chat, String command, List<Version> takenBack) {
        Map<Author, List<Version>> byAuthor = new LinkedHashMap<>();
        takenBack.forEach(change -> byAuthor.computeIfAbsent(change.author, first -> new ArrayList<>()).add(change));
        byAuthor.remove(chat.author());
        byAuthor.remove(Author.SERVER);
        Map<String, String> forPlayers = new LinkedHashMap<>();
        byAuthor.forEach((author, changes) -> {
            Version newest = changes.get(0);
            String what = changes.size() == 1 ? "a change" : changes.size() + " changes";
            String which = (changes.size() == 1 ? ". It was made at " : ". The last one was made at ") + timeOf(newest)
                    + ": " + newest.action + ".";
            chat.warn("You undid " + what + " by " + author.name + which + (author.isPlayer
                    ? " " + author.name + " will be told." : " This is also shown in the console."));
            String notice = command + " by " + chat.author().name + " undid " + what + " by " + author.name + which
                    + " To get that version back, type /kb restore " + newest.number + ".";
            if (author.isPlayer) {
                forPlayers.put(author.name, notice);
            }
            if (chat.author().isPlayer || !author.isPlayer) {
                context.plugin.getLogger().info(Chat.plain(notice));
            }
        });
        context.staff.tell(chat, forPlayers);
    }
}
