package org.bukkit.command;

import java.util.Collections;
import java.util.List;

public abstract class Command {
    public abstract boolean execute(CommandSender sender, String label, String[] words);

    public List<String> tabComplete(CommandSender sender, String label, String[] words) {
        return Collections.emptyList();
    }

    public boolean testPermissionSilent(CommandSender sender) {
        return true;
    }
}
