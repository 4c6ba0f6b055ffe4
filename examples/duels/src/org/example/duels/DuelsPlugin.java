package org.example.duels;

import org.bukkit.command.Command;
import org.bukkit.command.CommandExecutor;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.util.Vector;
import org.nativekb.api.KnockbackEvent;
import org.nativekb.api.KnockbackService;

/** /duel KIT PLAYER... gives the players the kit's profile until they die. Blocking halves a duellist's push. */
public final class DuelsPlugin extends JavaPlugin implements Listener, CommandExecutor {
    private KnockbackService knockback;

    @Override
    public void onEnable() {
        knockback = getServer().getServicesManager().load(KnockbackService.class);
        if (knockback == null) {
            getLogger().warning("NativeKB is not working, so duels have the server's knockback.");
            return;
        }
        getCommand("duel").setExecutor(this);
        getServer().getPluginManager().registerEvents(this, this);
    }

    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        if (words.length < 2 || !knockback.getProfiles().contains(words[0])) {
            sender.sendMessage("Usage: /duel KIT PLAYER..., with one of the kits " + knockback.getProfiles());
            return true;
        }
        for (int i = 1; i < words.length; i++) {
            Player player = getServer().getPlayerExact(words[i]);
            if (player != null) {
                knockback.assign(player, words[0]);
                sender.sendMessage(player.getName() + " duels with " + knockback.getAppliedProfile(player).getName());
            }
        }
        return true;
    }

    @EventHandler
    public void onDeath(PlayerDeathEvent event) {
        knockback.clear(event.getEntity());
    }

    @EventHandler(ignoreCancelled = true)
    public void onKnockback(KnockbackEvent event) {
        Player victim = event.getVictim() instanceof Player ? (Player) event.getVictim() : null;
        if (victim != null && victim.isBlocking() && knockback.getAssignment(victim).isPresent()) {
            Vector push = event.getVelocity();
            event.setVelocity(new Vector(push.getX() / 2, push.getY(), push.getZ() / 2));
        }
    }
}
