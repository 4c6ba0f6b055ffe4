package org.nativekb.command;

import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.bukkit.entity.Player;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.config.Author;
import org.nativekb.config.ChangeResult;
import org.nativekb.config.History;
import org.nativekb.config.Version;

/** The subcommands that show earlier versions of knockback.yml, and restore them. */
final class HistoryCommands {
    private static final int PAGE_FOR_PLAYERS = 10;
    private static final int PAGE_FOR_CONSOLE = 50;
    private static final int MAX_CHANGES_IN_LIST = 3;
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss z", Locale.ENGLISH);

    private final CommandContext context;
    private final History history;

    HistoryCommands(CommandContext context) {
        this.context = context;
        history = context.manager.history;
    }

    List<Subcommand> all() {
        return Arrays.asList(
                new Subcommand("history [N|page N]", "list the changes to knockback.yml, and who made them",
                        context.worker, this::history, Completer.of("page")),
                new Subcommand("restore N", "go back to version N of knockback.yml", context.worker, this::restore,
                        this::recentNumbers),
                new Subcommand("undo", "undo the last change", context.worker, this::undo));
    }

    /** Newest first. Counts down instead of listing the folder, because it runs on the server thread. */
    private List<String> recentNumbers(List<String> arguments, String start) {
        return IntStream.iterate(history.currentNumber(), number -> number - 1).limit(PAGE_FOR_PLAYERS)
                .filter(number -> number > 0).mapToObj(Integer::toString).collect(Collectors.toList());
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
            chat.info(describe(history.get(number(arguments.get(0))), Integer.MAX_VALUE));
        } else if ("page".equalsIgnoreCase(arguments.get(0))) {
            listPage(chat, number(arguments.get(1)));
        } else {
            throw new InvalidInputException("Type /kb history, /kb history N or /kb history page N.");
        }
    }

    private void listPage(Chat chat, int page) throws InvalidInputException {
        List<Integer> numbers = history.numbers();
        int size = chat.sender() instanceof Player ? PAGE_FOR_PLAYERS : PAGE_FOR_CONSOLE;
        int pages = (numbers.size() + size - 1) / size;
        if (page < 1 || page > pages) {
            throw new InvalidInputException(pages == 0 ? "The history of knockback.yml is empty."
                    : "There is no page " + page + ". The last page is " + pages + ".");
        }
        // The newest is printed last, so that it stays on screen.
        for (int index = Math.min(numbers.size(), page * size) - 1; index >= (page - 1) * size; index--) {
            chat.info(describe(history.get(numbers.get(index)), MAX_CHANGES_IN_LIST));
        }
        chat.info("/kb restore N brings back version N."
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
        ChangeResult result = context.manager.undo(chat.author());
        Version undone = result.undoneChanges.get(0);
        chat.showResult(result);
        chat.info("Undid " + undone.action + ".");
        notifyAuthors(chat, "/kb undo", result.undoneChanges);
    }

    private void restore(Chat chat, List<String> arguments) throws InvalidInputException {
        int number = number(arguments.get(0));
        ChangeResult result = context.manager.restore(chat.author(), number);
        chat.showResult(result);
        chat.info("Restored version " + number + ": " + context.summary() + ".");
        notifyAuthors(chat, "/kb restore " + number, result.undoneChanges);
    }

    /** Tells the sender whose changes they undid, and notifies those authors. */
    private void notifyAuthors(Chat chat, String command, List<Version> undoneChanges) {
        Map<Author, List<Version>> byAuthor = undoneChanges.stream()
                .collect(Collectors.groupingBy(change -> change.author, LinkedHashMap::new, Collectors.toList()));
        byAuthor.remove(chat.author());
        byAuthor.remove(Author.SERVER);
        Map<String, String> messagesByPlayer = new LinkedHashMap<>();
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
                messagesByPlayer.put(author.name, notice);
            }
            if (chat.author().isPlayer || !author.isPlayer) {
                context.plugin.getLogger().info(Chat.escape(notice));
            }
        });
        context.undoNotifier.tell(messagesByPlayer);
    }
}
