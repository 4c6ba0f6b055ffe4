package org.nativekb.command;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import org.nativekb.bridge.Facts;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Problem;
import org.nativekb.bridge.Reports;
import org.nativekb.bridge.Rules;
import org.nativekb.config.ChangeResult;

/** The subcommands that read and change knockback.yml. */
final class FileCommands {
    private final CommandContext context;

    FileCommands(CommandContext context) {
        this.context = context;
    }

    List<Subcommand> all() {
        Completer profiles = context.profiles();
        Completer keys = (arguments, start) -> context.report(reports -> reports.keyNames(arguments.get(0)));
        Completer keysAndValues = (arguments, start) -> arguments.size() % 2 == 1 ? keys.candidates(arguments, start)
                : context.report(reports -> reports.keyChoices(arguments.get(0), arguments.get(arguments.size() - 1)));
        Completer arenas = (arguments, start) -> context.manager.arenaNames();
        Completer profileOfNewRule = (arguments, start) -> isAdd(arguments) ? context.manager.profileNames()
                : Collections.emptyList();
        return Arrays.asList(
                new Subcommand("list", "list the profiles, rules and arenas", context.worker, this::list),
                new Subcommand("show PROFILE...", "show a profile's values and where each comes from", context.worker,
                        this::show, profiles),
                new Subcommand("reload", "reload knockback.yml", context.worker, this::reload),
                edit("create NAME [BASE]", "create a profile that starts from BASE (default: vanilla)",
                        Completer.NOTHING, profiles),
                edit("copy PROFILE NAME", "copy a profile", profiles),
                edit("delete PROFILE", "delete a profile", profiles),
                edit("set PROFILE KEY VALUE...", "change a profile's keys and show the effect", profiles,
                        keysAndValues),
                edit("unset PROFILE KEY...", "remove keys, so the base profile's values apply again", profiles, keys),
                edit("default PROFILE", "choose the profile that applies outside all arenas", profiles),
                edit("unbind ARENA", "remove an arena", arenas),
                new Subcommand("rule [list|remove NUMBER|add PROFILE CONDITION VALUE...]",
                        "choose profiles by kit, effect, item, client and more", context.worker, this::rule,
                        Completer.of("list", "add", "remove"), profileOfNewRule, this::keyOrValue));
    }

    private void list(Chat chat, List<String> arguments) {
        chat.info(context.report(Reports::list));
        context.manager.lastError().ifPresent(chat::error);
    }

    private void show(Chat chat, List<String> arguments) throws InvalidInputException {
        chat.info(context.query("show", Collections.singletonList(String.join(" ", arguments))).resultLines());
        context.manager.lastError().ifPresent(chat::error);
    }

    private void reload(Chat chat, List<String> arguments) {
        try {
            ChangeResult result = context.manager.reload(chat.author());
            chat.warn(result.warnings);
            chat.warn(context.unmatchedWarnings());
            result.lines.forEach(result.hasRemovals ? chat::warn : chat::info);
            chat.info("Reloaded knockback.yml: " + context.summary() + ".");
        } catch (InvalidInputException errors) {
            chat.error(errors.lines());
            chat.error("Nothing changed. " + context.manager.lastError().orElse(""));
        }
    }

    private Subcommand edit(String usage, String summary, Completer... completers) {
        String name = usage.split(" ")[0];
        return new Subcommand(usage, summary, context.worker, (chat, arguments) -> {
            List<String> words = Arguments.prepend(name, arguments);
            chat.showResult(context.edit(chat, words, words));
        }, completers);
    }

    private void rule(Chat chat, List<String> arguments) throws InvalidInputException {
        if (arguments.isEmpty() || arguments.size() == 1 && "list".equalsIgnoreCase(arguments.get(0))) {
            List<String> lines = context.report(Reports::rules);
            chat.info(lines.isEmpty() ? Collections.singletonList(
                    "There are no rules. You can add one like this: /kb rule add mmc kit nodebuff") : lines);
            context.manager.lastError().ifPresent(chat::error);
            return;
        }
        List<String> words = Arguments.prepend("rule", arguments);
        List<Problem> before = context.unmatchedRules();
        ChangeResult result = context.edit(chat, words, words);
        if (isAdd(arguments)) {
            result.warnings.addAll(Problem.newSince(before, context.unmatchedRules()));
        }
        chat.showResult(result);
    }

    private Collection<String> keyOrValue(List<String> arguments, String start) {
        String last = arguments.get(arguments.size() - 1);
        if (isAdd(arguments) && arguments.size() % 2 == 0) {
            return Rules.keys();
        }
        return Facts.CLIENT.equalsIgnoreCase(last) ? Rules.clients()
                : Facts.COMBAT_MODE.equalsIgnoreCase(last) ? context.combat.combatModes()
                : Facts.WORLD.equalsIgnoreCase(last) ? context.worldNames() : Collections.emptyList();
    }

    private static boolean isAdd(List<String> arguments) {
        return "add".equalsIgnoreCase(arguments.get(0));
    }
}
