package e2e.probe;

import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/** What CrackShot's Reset_Hit_Cooldown does, as read in CSDirector of cactus-spike1/Crackshot-Reborn at c514b9d. */
final class Gun {
    private final Plugin plugin;
    private final Platform platform;
    private boolean isBusy;

    Gun(Plugin plugin, Platform platform) {
        this.plugin = plugin;
        this.platform = platform;
    }

    /** For each pellet, inside its damage event. One task puts back the maximum that the first pellet found. */
    void resetHitCooldown(Player victim) {
        int found = victim.getMaximumNoDamageTicks();
        victim.setMaximumNoDamageTicks(0);
        victim.setNoDamageTicks(0);
        if (!isBusy) {
            isBusy = true;
            platform.runTask(plugin, victim, () -> {
                victim.setMaximumNoDamageTicks(found);
                victim.setNoDamageTicks(0);
                isBusy = false;
            });
        }
    }
}
