package e2e.rivals;

import org.bukkit.plugin.java.JavaPlugin;

/** Only a name, under which the probe overrides hits. */
public final class OldCombatMechanics extends JavaPlugin {
}
