package e2e.standins;

import dev.nandi0813.api.Event.Match.MatchStartEvent.Ladder;
import dev.nandi0813.practice.manager.fight.event.EventManager;
import dev.nandi0813.practice.manager.fight.ffa.FFAManager;
import dev.nandi0813.practice.manager.ladder.LadderManager;
import dev.nandi0813.practice.manager.profile.ProfileManager;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.java.JavaPlugin;

/** /zonepracticepro PLAYER ACTION [LADDER] plays FFA arenas and events. */
public final class ZonePracticeProPlugin extends JavaPlugin {
    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        PluginManager events = getServer().getPluginManager();
        Player player = getServer().getPlayerExact(words[0]);
        switch (words[1]) {
            case "choose-ffa-ladder":
                FFAManager.choose(events, player, words[2]);
                break;
            case "leave-ffa":
                FFAManager.leave(events, player);
                break;
            case "start-sumo-event":
                EventManager.join(events, player, EventManager.Type.SUMO);
                ProfileManager.setStatus(events, player, "EVENT");
                break;
            case "knock-out":
                EventManager.knockOut(events, player);
                break;
            case "add-pushing-ladder":
                Ladder ladder = new Ladder(words[2]);
                ladder.knockback = "NORMAL";
                LadderManager.getInstance().getLadders().add(ladder);
                break;
            case "remove-ladders":
                LadderManager.getInstance().getLadders().clear();
                break;
            default:
                return false;
        }
        sender.sendMessage("stand-in done");
        return true;
    }
}
