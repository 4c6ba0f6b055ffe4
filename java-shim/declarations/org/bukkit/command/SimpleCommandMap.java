package org.bukkit.command;

import java.util.HashMap;
import java.util.Map;

public class SimpleCommandMap {
    /** Reached by reflection. */
    protected final Map<String, Command> knownCommands = new HashMap<>();
}
