package org.nativekb.command;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.bukkit.entity.Player;
import org.nativekb.api.KnockbackService;
import org.nativekb.bridge.Facts;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Problem;
import org.nativekb.bridge.Reports;
import org.nativekb.bridge.Rules;
import org.nativekb.config.ChangeResult;
import org.nativekb.config.Warnings;

/** The subcommands about rules, and the kits that rules match. */
final class RuleCommands {
    private static final String NO_KIT = "none";

    private final CommandContext context;
    private final KnockbackService service;

    RuleCommands(CommandContext context) {
        this.context = context;
        service = context.combat.service();
    }

    List<Subcommand> all() {
        Completer profileOfNewRule = arguments -> isAdd(arguments) ? context.manager.profileNames()
                : Collections.emptyList();
        return Arrays.asList(
                new Subcommand("rule [list|remove NUMBER|add PROFILE CONDITION VALUE...]",
                        "choose profiles by kit, effect, item, client and more", context.worker, this::rule,
                        arguments -> Arrays.asList("list", "add", "remove"), profileOfNewRule, this::keyOrValue),
                new Subcommand("kit PLAYER [KIT...]", "show or set a player's kit for the rules (none removes it)",
                        context.server, this::kit, context.players.completer(),
                                arguments -> Collections.singletonList(NO_KIT)));
    }

    private static boolean isAdd(List<String> arguments) {
        return "add".equalsIgnoreCase(arguments.get(0));
    }

    private Collection<String> keyOrValue(List<String> arguments) {
        String last = arguments.get(arguments.size() - 1);
        if (isAdd(arguments) && arguments.size() % 2 == 0) {
            return Rules.keys();
        }
        return Facts.CLIENT.equalsIgnoreCase(last) ? Rules.clients()
                : Facts.WORLD.equalsIgnoreCase(last) ? context.worldNames() : Collections.emptyList();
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
            result.warnings.addAll(Warnings.newSince(before, context.unmatchedRules()));
        }
        chat.showResult(result);
    }

    private void kit(Chat chat, List<String> arguments) throws InvalidInputException {
        List<Player> players = context.players.findAll(arguments.subList(0, 1));
        String kit = String.join(" ", arguments.subList(1, arguments.size()));
        if (kit.isEmpty()) {
            chat.info(players.stream().map(player -> player.getName() + " has "
                    + service.getKit(player).map(name -> "the kit " + name).orElse("no kit") + ".")
                    .collect(Collectors.toList()));
        } else if (NO_KIT.equalsIgnoreCase(kit)) {
            players.forEach(service::clearKit);
            chat.info("Removed the kit of " + PlayerLookup.namesOf(players) + ".");
        } else {
            players.forEach(player -> service.setKit(player, kit));
            chat.info("Set the kit of " + PlayerLookup.namesOf(players) + " to " + kit + ".");
        }
    }
}
