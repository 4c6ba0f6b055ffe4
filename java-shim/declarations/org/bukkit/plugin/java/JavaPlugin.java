package org.bukkit.plugin.java;

import java.io.File;
import java.util.logging.Logger;
import org.bukkit.Server;
import org.bukkit.command.PluginCommand;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.PluginDescriptionFile;

public abstract class JavaPlugin implements Plugin {
    private final PluginCommand command = new PluginCommand();
    private Server server;
    private PluginDescriptionFile description;
    private File dataFolder;
    private Logger logger;
    private volatile boolean isEnabled = true;

    /** Not Bukkit's: the stand-in host calls it in place of a plugin class loader. */
    public final void attach(Server host, PluginDescriptionFile about, File folder, Logger console) {
        server = host;
        description = about;
        dataFolder = folder;
        logger = console;
    }

    @Override
    public final boolean isEnabled() {
        return isEnabled;
    }

    /** Not Bukkit's either. */
    public final void markDisabled() {
        isEnabled = false;
    }

    public abstract void onEnable();

    public void onDisable() {
    }

    public PluginCommand getCommand(String name) {
        return command;
    }

    public final File getDataFolder() {
        return dataFolder;
    }

    @Override
    public final Server getServer() {
        return server;
    }

    @Override
    public final Logger getLogger() {
        return logger;
    }

    @Override
    public final PluginDescriptionFile getDescription() {
        return description;
    }

    @Override
    public final String getName() {
        return description.getName();
    }
}
