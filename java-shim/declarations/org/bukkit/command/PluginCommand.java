package org.bukkit.command;

import java.util.List;

public final class PluginCommand extends Command implements PluginIdentifiableCommand {
    private CommandExecutor executor;

    public CommandExecutor getExecutor() {
        return executor;
    }

    public void setExecutor(CommandExecutor executor) {
        this.executor = executor;
    }

    @Override
    public boolean execute(CommandSender sender, String label, String[] words) {
        return executor.onCommand(sender, this, label, words);
    }

    @Override
    public List<String> tabComplete(CommandSender sender, String label, String[] words) {
        return ((TabExecutor) executor).onTabComplete(sender, this, label, words);
    }
}
