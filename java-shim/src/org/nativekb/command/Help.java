package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Queries;
import org.nativekb.server.ChatPart.Colour;

/** /kb with no arguments, and /kb help. Lists only what the sender may use. Runs on the worker thread. */
final class Help {
    /** Each page's name, then its subcommands. Unlisted subcommands go on the last page. */
    private static final List<List<String>> PAGES = Arrays.asList(
            Arrays.asList("try", "test", "dummy", "edit", "predict", "compare"),
            Arrays.asList("profiles", "list", "show", "create", "copy", "delete", "set", "unset", "tune", "import"),
            Arrays.asList("arenas", "here", "pos1", "pos2", "bind", "unbind", "default"),
            Arrays.asList("players", "rule", "kit", "assign", "clear"),
            Arrays.asList("file", "reload", "history", "undo", "restore"),
            Arrays.asList("checks", "why", "doctor", "record", "fit", "bench"));
    private static final List<String> FIRST_STEPS = Arrays.asList("list", "test", "dummy", "edit", "bind", "default");
    private static final List<String> FIRST_STEPS_IN_CONSOLE =
            Arrays.asList("list", "predict", "set", "bind", "default", "reload");

    private final CommandContext context;
    private final Chat chat;
    private final String label;
    private final List<Subcommand> allowed;

    Help(CommandContext context, Chat chat, String label, List<Subcommand> allowed) {
        this.context = context;
        this.chat = chat;
        this.label = label;
        this.allowed = allowed;
    }

    /** The words that may follow help. */
    static List<String> topics(List<Subcommand> allowed) {
        List<String> topics = new ArrayList<>(pagesOf(allowed).keySet());
        allowed.forEach(subcommand -> topics.add(subcommand.name));
        return topics;
    }

    /** {@code words} are all that came after /kb. */
    void answer(List<String> words) {
        if (words.isEmpty()) {
            showState();
        } else if (!"help".equalsIgnoreCase(words.get(0))) {
            showUnknown("There is no /" + label + " " + words.get(0) + ".", words.get(0), "");
        } else if (words.size() > 1) {
            showTopic(words.get(1).toLowerCase(Locale.ROOT));
        } else if (chat.sender() instanceof Player) {
            showTopic("1");
        } else {
            pagesOf(allowed).forEach((name, page) -> {
                chat.info(titleOf(name) + ":");
                page.forEach(this::showUsage);
            });
        }
    }

    private static Map<String, List<Subcommand>> pagesOf(List<Subcommand> allowed) {
        Map<String, List<Subcommand>> pages = new LinkedHashMap<>();
        List<Subcommand> others = new ArrayList<>(allowed);
        for (List<String> names : PAGES) {
            List<Subcommand> page = among(allowed, names.subList(1, names.size()));
            others.removeAll(page);
            pages.put(names.get(0), page);
        }
        pages.get(PAGES.get(PAGES.size() - 1).get(0)).addAll(others);
        pages.values().removeIf(List::isEmpty);
        return pages;
    }

    private static List<Subcommand> among(List<Subcommand> allowed, List<String> names) {
        return names.stream().flatMap(name -> allowed.stream().filter(subcommand -> subcommand.name.equals(name)))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static String titleOf(String page) {
        return page.substring(0, 1).toUpperCase(Locale.ROOT) + page.substring(1);
    }

    private void showState() {
        chat.info("NativeKB " + context.plugin.getDescription().getVersion() + ": " + context.summary() + ".");
        among(allowed, chat.sender() instanceof Player ? FIRST_STEPS : FIRST_STEPS_IN_CONSOLE).forEach(this::showUsage);
        chat.show(new ChatLine().suggestion("/" + label + " help", Colour.AQUA, null, "help")
                .text(" - list all commands", Colour.GRAY));
        context.manager.lastError().ifPresent(chat::error);
    }

    private void showTopic(String topic) {
        Map<String, List<Subcommand>> pages = pagesOf(allowed);
        List<String> names = new ArrayList<>(pages.keySet());
        int index = topic.matches("[0-9]{1,9}") ? Integer.parseInt(topic) - 1 : names.indexOf(topic);
        List<Subcommand> named = among(allowed, Arrays.asList(topic));
        if (index >= 0 && index < names.size()) {
            chat.show(new ChatLine().text(titleOf(names.get(index)) + " (page " + (index + 1) + " of " + names.size()
                    + "):", Colour.GOLD));
            pages.get(names.get(index)).forEach(this::showUsage);
            ChatLine links = new ChatLine().text("/" + label + " help ", Colour.GRAY);
            names.forEach(name -> links.button(name, Colour.GREEN, "Show this page", "help " + name));
            chat.show(links);
        } else if (named.isEmpty()) {
            showUnknown("There is no help for " + topic + ".", topic, "help ");
        } else {
            showUsage(named.get(0));
            chat.info("It needs the permission " + named.get(0).permission() + ".");
        }
    }

    private void showUsage(Subcommand subcommand) {
        chat.show(new ChatLine().suggestion("/" + label + " " + subcommand.usage, Colour.AQUA, "Click to type it",
                subcommand.name + " ").text(" - " + subcommand.summary, Colour.GRAY));
    }

    private void showUnknown(String problem, String typed, String wordsBefore) {
        List<String> names = wordsBefore.isEmpty() ? Subcommand.namesOf(allowed) : topics(allowed);
        Optional<String> meant = Queries.nearestName(typed, names);
        chat.error(problem + meant.map(name -> " Did you mean /" + label + " " + wordsBefore + name + "?")
                .orElse(" /" + label + " help lists all commands."));
    }
}
