package e2e.standins;

import kernitus.plugin.OldCombatMechanics.utilities.storage.PlayerStorage;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;
import org.bukkit.plugin.java.JavaPlugin;

/** /oldcombatmechanics PLAYER MODESET sets a player's mode. Its knockback modules are off. */
public final class OldCombatMechanicsPlugin extends JavaPlugin {
    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        PluginManager events = getServer().getPluginManager();
        Player player = getServer().getPlayerExact(words[0]);
        PlayerStorage.setMode(events, player, words[1]);
        sender.sendMessage("stand-in done");
        return true;
    }
}
