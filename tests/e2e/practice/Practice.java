package e2e.practice;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.java.JavaPlugin;
import rip.diamond.practice.event.MatchEndEvent;
import rip.diamond.practice.event.MatchStartEvent;

/** Stands in for Eden, and knows nothing of NativeKB. /duel KIT PLAYER... starts a match, and /duel KIT ends it. */
public final class Practice extends JavaPlugin {
    private final Map<String, MatchStartEvent.Match> matches = new HashMap<>();

    @Override
    public void onEnable() {
        if (getServer().getPluginManager().isPluginEnabled("PlaceholderAPI")) {
            NameExpansion.add();
        }
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        if (words.length == 1) {
            getServer().getPluginManager().callEvent(new MatchEndEvent(matches.remove(words[0])));
        } else {
            MatchStartEvent.Match match = new MatchStartEvent.Match(
                    new MatchStartEvent.Kit(words[0], new MatchStartEvent.GameRules("default")),
                    Arrays.stream(words).skip(1).map(getServer()::getPlayerExact).collect(Collectors.toList()));
            matches.put(words[0], match);
            getServer().getPluginManager().callEvent(new MatchStartEvent(match));
        }
        sender.sendMessage("duel done");
        return true;
    }
}
