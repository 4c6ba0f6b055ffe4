package e2e.standins;

import ga.strikepractice.StrikePractice;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.java.JavaPlugin;

/** /strikepractice PLAYER KIT hands out a kit, and /strikepractice PLAYER takes it away. */
public final class StrikePracticePlugin extends JavaPlugin {
    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        PluginManager events = getServer().getPluginManager();
        Player player = getServer().getPlayerExact(words[0]);
        if (words.length > 1) {
            StrikePractice.giveKit(events, player, words[1]);
        } else {
            StrikePractice.takeKit(events, player);
        }
        sender.sendMessage("stand-in done");
        return true;
    }
}
