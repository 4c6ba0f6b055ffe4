package org.nativekb.command;

import java.lang.reflect.Field;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.bukkit.Server;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.command.FormattedCommandAlias;
import org.bukkit.command.PluginIdentifiableCommand;
import org.bukkit.command.SimpleCommandMap;
import org.bukkit.plugin.java.JavaPlugin;

/**
 * Manages the /kb alias. We take every label of a fork's own /kb, and pass its commands on. Another plugin keeps its
 * /kb, and our messages then say /nativekb.
 */
final class CommandAlias {
    static final String SHORT = "kb";
    static final String FULL = "nativekb";

    private final CommandContext context;
    private final JavaPlugin plugin;
    /** The command that a fork has under /kb. */
    private volatile ForkCommand fork;
    private volatile List<String> forkLabels = Collections.emptyList();

    CommandAlias(CommandContext context) {
        this.context = context;
        plugin = context.plugin;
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
        List<String> labels = commands.keySet().stream().filter(label -> commands.get(label) == owner)
                .collect(Collectors.toList());
        String otherLabel = labels.stream().filter(label -> label.endsWith(":" + SHORT)).findAny().orElse(null);
        if (otherLabel != null && belongsToServer(owner)) {
            fork = new ForkCommand(context, owner, otherLabel);
            forkLabels = labels;
            labels.forEach(label -> commands.put(label, ours));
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
            forkLabels.forEach(label -> knownCommands().replace(label, plugin.getCommand(FULL), fork.command));
            fork = null;
        }
    }

    /** The fork's command, if the label is /kb and the sender may use it. Otherwise null. */
    ForkCommand forkFor(CommandSender sender, String label) {
        ForkCommand found = fork;
        return found != null && SHORT.equalsIgnoreCase(label) && found.command.testPermissionSilent(sender) ? found
                : null;
    }

    /** The fork's command, if the label is one of its own, such as ns:kb. Otherwise null. */
    ForkCommand forkNamed(String label) {
        return !SHORT.equalsIgnoreCase(label) && forkLabels.stream().anyMatch(label::equalsIgnoreCase) ? fork : null;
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
