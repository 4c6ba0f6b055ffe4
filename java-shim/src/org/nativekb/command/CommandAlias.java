package org.nativekb.command;

import java.lang.reflect.Field;
import java.util.Map;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.FormattedCommandAlias;
import org.bukkit.command.PluginIdentifiableCommand;
import org.bukkit.command.SimpleCommandMap;
import org.bukkit.plugin.java.JavaPlugin;

/**
 * Manages the /kb alias. A fork's own /kb still gets the subcommands that are not ours. Another plugin keeps its /kb,
 * and our messages then say /nativekb.
 */
final class CommandAlias {
    static final String SHORT = "kb";
    static final String FULL = "nativekb";

    /** The prefixed label of the fork's command, such as ns:kb. */
    volatile String forkLabel;

    private final JavaPlugin plugin;
    /** The command that a fork has under /kb. */
    private volatile Command fork;

    CommandAlias(JavaPlugin plugin) {
        this.plugin = plugin;
    }

    /** Call in the first tick, when the server and every plugin have registered their commands. */
    void claim() {
        Map<String, Command> commands = knownCommands();
        Command ours = plugin.getCommand(FULL);
        Command owner = commands == null ? null : commands.get(SHORT);
        // An alias in commands.yml is the admin's own choice.
        if (owner == null || owner == ours || owner instanceof FormattedCommandAlias) {
            return;
        }
        String otherLabel = commands.keySet().stream()
                .filter(label -> label.endsWith(":" + SHORT) && commands.get(label) == owner).findAny().orElse(null);
        if (otherLabel != null && belongsToServer(owner)) {
            forkLabel = otherLabel;
            fork = owner;
            commands.put(SHORT, ours);
            plugin.getLogger().info("This server has its own /kb. NativeKB's commands now work with /kb too, and the "
                    + "server's other /kb commands still work. /" + otherLabel
                    + " is always the server's command, and /" + FULL + " is always NativeKB's.");
        } else {
            Chat.useFullLabel(true);
            plugin.getLogger().warning("Another plugin uses the command /kb. Type /" + FULL + " for NativeKB.");
        }
    }

    void release() {
        Chat.useFullLabel(false);
        if (fork != null) {
            knownCommands().replace(SHORT, plugin.getCommand(FULL), fork);
            fork = null;
        }
    }

    /** The fork's command, if the label is /kb and the sender may use it. Otherwise null. */
    Command forkFor(CommandSender sender, String label) {
        Command found = fork;
        return found != null && SHORT.equalsIgnoreCase(label) && found.testPermissionSilent(sender) ? found : null;
    }

    private boolean belongsToServer(Command command) {
        return !(command instanceof PluginIdentifiableCommand)
                && command.getClass().getClassLoader() == plugin.getServer().getClass().getClassLoader();
    }

    /** Null on a server that keeps its commands elsewhere. Bukkit has no call that replaces a command. */
    @SuppressWarnings("unchecked")
    private Map<String, Command> knownCommands() {
        Server server = plugin.getServer();
        try {
            Field field = SimpleCommandMap.class.getDeclaredField("knownCommands");
            field.setAccessible(true);
            return (Map<String, Command>) field.get(server.getClass().getMethod("getCommandMap").invoke(server));
        } catch (ReflectiveOperationException | IllegalArgumentException absent) {
            return null;
        }
    }
}
