package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.nativekb.bridge.RefusedException;
import org.nativekb.bridge.Reports;
import org.nativekb.config.Outcome;

/** The subcommands that read and change knockback.yml. */
final class FileCommands {
    private final Workbench bench;

    FileCommands(Workbench bench) {
        this.bench = bench;
    }

    List<Subcommand> all() {
        Completer profiles = bench.profiles();
        Completer keys = arguments -> bench.report(reports -> reports.keyNames(arguments.subList(0, 1)));
        Completer keysAndValues = arguments -> arguments.size() % 2 == 1 ? keys.candidates(arguments) : bench.report(
                reports -> reports.keyNames(Arrays.asList(arguments.get(0), arguments.get(arguments.size() - 1))));
        Completer arenas = arguments -> bench.keeper.arenaNames();
        return Arrays.asList(
                new Subcommand("list", "name the profiles, rules and arenas", RunsOn.WORKER, this::list),
                new Subcommand("show PROFILE...", "give every value in force, and its source", RunsOn.WORKER,
                        this::show, profiles),
                new Subcommand("reload", "put knockback.yml in force", RunsOn.WORKER, this::reload),
                edit("create NAME [BASE]", "add a profile that extends BASE, or vanilla", Completer.NOTHING, profiles),
                edit("copy PROFILE NAME", "add a profile with another's values", profiles),
                edit("delete PROFILE", "remove a profile", profiles),
                edit("set PROFILE KEY VALUE...", "change values, and see the effect in blocks", profiles,
                        keysAndValues),
                edit("unset PROFILE KEY...", "go back to the inherited values", profiles, keys),
                edit("default PROFILE", "choose the profile outside all arenas", profiles),
                edit("unbind ARENA", "remove an arena", arenas));
    }

    private void list(Chat chat, List<String> arguments) {
        chat.say(bench.report(Reports::list));
        bench.keeper.trouble().ifPresent(chat::refuse);
    }

    private void show(Chat chat, List<String> arguments) throws RefusedException {
        chat.say(bench.ask("show", Collections.singletonList(String.join(" ", arguments))).resultLines());
        bench.keeper.trouble().ifPresent(chat::refuse);
    }

    private void reload(Chat chat, List<String> arguments) {
        try {
            Outcome outcome = bench.keeper.reload(chat.author());
            chat.warn(outcome.warnings);
            chat.warn(Workbench.fewOf(bench.unmatchedArenas()));
            chat.warn(bench.unmatchedRules());
            outcome.lines.forEach(outcome.hasRemovals() ? chat::warn : chat::say);
            chat.say("Reloaded knockback.yml: " + bench.summary() + ".");
        } catch (RefusedException errors) {
            chat.refuse(errors.lines());
            chat.refuse("Nothing changed. " + bench.keeper.trouble().orElse(""));
        }
    }

    private Subcommand edit(String usage, String summary, Completer... completers) {
        String name = usage.split(" ")[0];
        return new Subcommand(usage, summary, RunsOn.WORKER, (chat, arguments) -> {
            List<String> words = new ArrayList<>(arguments);
            words.add(0, name);
            chat.tell(bench.edit(chat, words, words));
        }, completers);
    }
}
