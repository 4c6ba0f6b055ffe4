package org.nativekb.plugin;

import java.io.File;
import java.io.IOException;
import java.util.Optional;
import org.bukkit.plugin.java.JavaPlugin;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.RefusedException;
import org.nativekb.combat.Combat;
import org.nativekb.command.Chat;
import org.nativekb.command.KbCommand;
import org.nativekb.config.ConfigFiles;
import org.nativekb.config.LiveConfig;
import org.nativekb.loader.LibraryException;

/** Start, stop and wiring. */
public final class NativeKbPlugin extends JavaPlugin {
    private static final String COMMAND = "nativekb";

    private LiveConfig config;
    private Combat combat;

    @Override
    public void onEnable() {
        ConfigFiles files = new ConfigFiles(getDataFolder().toPath());
        writeDefault(files);
        try {
            start(Engine.start(new File(getDataFolder(), "lib"), getDescription().getVersion()), files);
        } catch (LibraryException failure) {
            standDown(failure.getMessage());
        }
    }

    @Override
    public void onDisable() {
        if (combat != null) {
            combat.close();
            combat = null;
        }
        if (config != null) {
            config.close();
            config = null;
        }
    }

    private void writeDefault(ConfigFiles files) {
        try {
            if (files.writeDefault()) {
                getLogger().info("Wrote " + new File(getDataFolder(), "knockback.yml") + ". It changes no hit yet.");
                getLogger().info("To choose a profile, set default-profile in it to vanilla or mmc, or add an arena. "
                        + "Then run /kb reload.");
            }
        } catch (IOException failure) {
            getLogger().warning("Cannot write knockback.yml into " + getDataFolder() + ": " + failure);
        }
    }

    private void start(Engine engine, ConfigFiles files) {
        config = new LiveConfig(engine, files);
        loadConfig();
        combat = new Combat(this, engine, config);
        combat.start();
        getCommand(COMMAND).setExecutor(new KbCommand(this, config));
        getServer().getPluginManager().registerEvents(new JoinNotice(config::trouble), this);
        // By the first tick, other plugins have loaded their worlds.
        getServer().getScheduler().runTask(this, () -> Chat.log(getLogger(), config.unmatchedArenas(getServer())));
    }

    private void loadConfig() {
        try {
            Chat.log(getLogger(), config.reload());
            getLogger().info(Chat.plain("Loaded knockback.yml: " + config.current().summary() + "."));
        } catch (RefusedException errors) {
            Chat.log(getLogger(), errors.lines());
            restoreLastGood();
            config.trouble().ifPresent(getLogger()::severe);
        }
    }

    private void restoreLastGood() {
        try {
            config.restoreLastGood();
        } catch (RefusedException errors) {
            Chat.log(getLogger(), errors.lines());
        }
    }

    /** Stays enabled, so that /kb can say why nothing happens. */
    private void standDown(String reason) {
        String notice = "The native library did not load, so the server keeps its own knockback";
        String explanation = notice + ": " + reason + ".";
        getLogger().severe(Chat.plain(explanation));
        getCommand(COMMAND).setExecutor((sender, command, label, words) -> {
            new Chat(sender).refuse(sender.hasPermission(JoinNotice.PERMISSION) ? explanation : notice + ".");
            return true;
        });
        getServer().getPluginManager().registerEvents(new JoinNotice(() -> Optional.of(explanation)), this);
    }
}
