package org.nativekb.command;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.nativekb.bridge.RefusedException;
import org.nativekb.command.Subcommand.Completer;

/** The subcommands that read and change knockback.yml. */
final class FileCommands {
    private final Workbench bench;

    FileCommands(Workbench bench) {
        this.bench = bench;
    }

    List<Subcommand> all() {
        Completer profiles = bench.profiles();
        Completer keys = arguments -> bench.reports().keyNames(arguments);
        Completer arenas = arguments -> bench.reports().arenaNames();
        return Arrays.asList(
                new Subcommand("list", "name the profiles and arenas", this::list),
                new Subcommand("show PROFILE...", "give every value in force, and its source", this::show, profiles),
                new Subcommand("reload", "put knockback.yml in force", this::reload),
                edit("create NAME [BASE]", "add a profile that extends BASE, or vanilla", Completer.NOTHING, profiles),
                edit("copy PROFILE NAME", "add a profile with another's values", profiles),
                edit("delete PROFILE", "remove a profile", profiles),
                edit("set PROFILE KEY VALUE", "change a value, and see its effect in blocks", profiles, keys, keys),
                edit("unset PROFILE KEY", "go back to the inherited value", profiles, keys),
                edit("default PROFILE", "choose the profile outside all arenas", profiles),
                edit("bind ARENA PROFILE WORLD [X Y Z X Y Z]", "give a world, a pattern or a region a profile", arenas,
                        profiles, arguments -> bench.worldNames()),
                edit("unbind ARENA", "remove an arena", arenas),
                new Subcommand("undo", "take back the last edit",
                        (chat, arguments) -> chat.say("Undid /kb " + bench.keeper.undo() + ".")));
    }

    private void list(Chat chat, List<String> arguments) {
        chat.say(bench.reports().list());
        bench.keeper.trouble().ifPresent(chat::refuse);
    }

    private void show(Chat chat, List<String> arguments) throws RefusedException {
        chat.say(bench.reports().ask("show", Collections.singletonList(String.join(" ", arguments))).resultLines());
        bench.keeper.trouble().ifPresent(chat::refuse);
    }

    private void reload(Chat chat, List<String> arguments) {
        try {
            chat.warn(bench.keeper.reload());
            chat.warn(bench.unmatchedArenas());
            chat.say("Reloaded knockback.yml: " + bench.reports().summary() + ".");
        } catch (RefusedException errors) {
            chat.refuse(errors.lines());
            chat.refuse("Nothing changed. " + bench.keeper.trouble().orElse(""));
        }
    }

    private Subcommand edit(String usage, String summary, Completer... completers) {
        String name = usage.split(" ")[0];
        return new Subcommand(usage, summary, (chat, arguments) -> {
            List<String> words = new ArrayList<>(arguments);
            words.add(0, name);
            chat.say(bench.keeper.edit(String.join(" ", words), words));
            if ("bind".equals(name)) {
                chat.warn(bench.unmatchedArenas());
            }
        }, completers);
    }
}
