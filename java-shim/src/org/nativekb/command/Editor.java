package org.nativekb.command;

import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.entity.Player;
import org.nativekb.bridge.EditorRow;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.config.Version;
import org.nativekb.server.ChatPart.Colour;
import org.nativekb.server.RichChat;

/**
 * /kb edit. A button runs "/nativekb click ID WORD...", where the id stands for the profile, so that its name is never
 * part of a command.
 */
final class Editor {
    static final String CLICK = "click";

    private static final int ID_LENGTH = 13;
    private static final String[] STEP_LABELS = {"--", "-", "+", "++"};

    private final CommandContext context;
    private final TestCommands testCommands;
    private final HistoryCommands history;
    private final Map<String, String> profilesById = new ConcurrentHashMap<>();

    Editor(CommandContext context, TestCommands testCommands, HistoryCommands history) {
        this.context = context;
        this.testCommands = testCommands;
        this.history = history;
    }

    Subcommand subcommand() {
        return new Subcommand("edit [PROFILE]", "edit a profile with buttons in chat", context.sender, this::open,
                context.profiles());
    }

    /** {@code words} are those after "click". Each action checks its own permission. */
    void click(Chat chat, List<String> words) throws InvalidInputException {
        Player player = chat.requirePlayer("");
        String profile = words.size() < 2 ? null : profilesById.get(words.get(0));
        if (profile == null) {
            throw new InvalidInputException("This button is too old. Type /kb edit to open the editor again.");
        }
        requireAccess(player, profile);
        Set<String> allowed = allowedActions(player);
        String action = words.get(1);
        if ("test".equals(action) && allowed.contains("test")) {
            testCommands.test(chat, words.size() > 2 ? Arrays.asList(profile, "--sprint") : Arrays.asList(profile));
        } else if ("dummy".equals(action) && allowed.contains("dummy")) {
            testCommands.placeDummy(chat, profile);
        } else if ("undo".equals(action)) {
            context.worker.then(() -> {
                undo(chat, allowed);
                show(chat, profile, allowed);
            });
        } else if ("set".equals(action) && words.size() == 4) {
            List<String> edit = Arrays.asList("set", profile, words.get(2), words.get(3));
            context.worker.then(() -> {
                chat.showResult(context.edit(chat, edit, edit));
                show(chat, profile, allowed);
            });
        } else {
            throw new InvalidInputException("You cannot use this button. Type /kb edit to open the editor again.");
        }
    }

    /** Taken on the player's thread, for the worker to use. Without "undo", they may still undo their own change. */
    private static Set<String> allowedActions(Player player) {
        return Stream.of("test", "dummy", "undo").filter(action -> player.hasPermission("nativekb." + action))
                .collect(Collectors.toSet());
    }

    private static void requireAccess(Player player, String profile) throws InvalidInputException {
        if (!player.hasPermission("nativekb.edit") && !player.hasPermission(Subcommand.permissionFor(profile))) {
            throw new InvalidInputException(Subcommand.denial(Subcommand.permissionFor(profile)));
        }
    }

    private void open(Chat chat, List<String> arguments) throws InvalidInputException {
        Player player = chat.requirePlayer(" In the console, use /kb show and /kb set.");
        if (!RichChat.hasButtons()) {
            throw new InvalidInputException("Buttons in chat need Spigot or Paper. On this server, use /kb show and "
                    + "/kb set.");
        }
        String profile = arguments.isEmpty() ? context.profileAt(player) : arguments.get(0);
        requireAccess(player, profile);
        Set<String> allowed = allowedActions(player);
        context.worker.then(() -> show(chat, profile, allowed));
    }

    private void undo(Chat chat, Set<String> allowed) throws InvalidInputException {
        Version last = context.manager.history.lastChange();
        if (!allowed.contains("undo") && last != null && !last.author.equals(chat.author())) {
            throw new InvalidInputException("The last change was made by " + last.author.name + ". "
                    + "To undo it, you need the permission nativekb.undo.");
        }
        history.undo(chat, Arrays.asList());
    }

    private void show(Chat chat, String typed, Set<String> allowed) throws InvalidInputException {
        String profile = context.profile(typed).name;
        List<EditorRow> rows = context.manager.live.ask(config -> config.reports().editorRows(profile));
        List<String> hits = context.manager.live.ask(config -> config.reports().usualHits(profile));
        if (rows.isEmpty()) {
            throw new InvalidInputException("Profile " + profile + " uses the server's own knockback, so it has no "
                    + "keys to edit. Choose another profile, for example /kb edit vanilla.");
        }
        String id = UUID.nameUUIDFromBytes(profile.getBytes(StandardCharsets.UTF_8)).toString().substring(0, ID_LENGTH);
        profilesById.put(id, profile);
        String click = CLICK + " " + id + " ";
        chat.show(new ChatLine().text("Editing " + profile + ".", Colour.GOLD)
                .text(" Each click is saved and applies right away.", Colour.GRAY));
        rows.forEach(row -> chat.show(keyRow(row, click)));
        hits.forEach(line -> chat.show(new ChatLine().text(line, Colour.WHITE)));
        chat.show(actions(click, allowed));
    }

    /** The buttons come first, so that they stay under the pointer when a value gets longer. */
    private static ChatLine keyRow(EditorRow row, String click) {
        String set = click + "set " + row.key + " ";
        ChatLine line = new ChatLine();
        for (int index = 0; index < STEP_LABELS.length; index++) {
            double step = row.steps[index];
            if (Double.isNaN(step)) {
                line.withHover("[" + STEP_LABELS[index] + "] ", Colour.DARK_GRAY, "The value cannot go that far");
            } else {
                String sign = step < 0 ? "-" : "+";
                String size = BigDecimal.valueOf(Math.abs(step)).stripTrailingZeros().toPlainString();
                line.button(STEP_LABELS[index], step < 0 ? Colour.RED : Colour.GREEN,
                        row.key + " " + sign + size + "\n" + row.meaning, set + sign + "=" + size);
            }
        }
        return line.withHover(row.key + " ", Colour.AQUA, row.meaning)
                .suggestion(row.value, Colour.WHITE, "Click to type a value", set);
    }

    private static ChatLine actions(String click, Set<String> allowed) {
        ChatLine row = new ChatLine();
        if (allowed.contains("test")) {
            row.button("Test", Colour.GREEN, "Test a normal hit on yourself", click + "test");
            row.button("Test sprint", Colour.GREEN, "Test a sprint hit on yourself", click + "test sprint");
        }
        if (allowed.contains("dummy")) {
            row.button("Dummy", Colour.GREEN, "Place a dummy that you can hit", click + "dummy");
        }
        return row.button("Undo", Colour.GOLD, "Undo the last change", click + "undo");
    }
}
