package org.nativekb.plugin;

import java.io.File;
import java.io.IOException;
import java.util.Optional;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;
import org.nativekb.api.KnockbackService;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.command.Chat;
import org.nativekb.command.CommandContext;
import org.nativekb.command.KbCommand;
import org.nativekb.config.ConfigFiles;
import org.nativekb.config.ConfigManager;
import org.nativekb.config.Outcome;
import org.nativekb.diagnosis.Recorder;
import org.nativekb.hook.Combat;
import org.nativekb.loader.LibraryException;
import org.nativekb.platform.Scheduler;

/** Start, stop and wiring. */
public final class NativeKbPlugin extends JavaPlugin {
    private static final String COMMAND = "nativekb";

    private ConfigManager manager;
    private Recorder recorder;
    private Combat combat;
    private KbCommand command;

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
        if (command != null) {
            command.close();
            command = null;
        }
        if (combat != null) {
            combat.close();
            recorder.close();
            manager.close();
            combat = null;
        }
    }

    private void writeDefault(ConfigFiles files) {
        try {
            if (files.writeDefault()) {
                getLogger().info("Wrote " + new File(getDataFolder(), "knockback.yml") + ". It changes no hit yet.");
                getLogger().info("To choose a profile, set default-profile in it to vanilla or mmc and run /kb reload, "
                        + "or just run /kb default mmc. /kb lists the commands.");
            }
        } catch (IOException failure) {
            getLogger().warning("Cannot write knockback.yml into " + getDataFolder() + ": " + failure);
        }
    }

    private void start(Engine engine, ConfigFiles files) {
        Scheduler scheduler = Scheduler.of(this);
        manager = new ConfigManager(engine, files);
        loadConfig();
        recorder = new Recorder(engine, new File(getDataFolder(), "recordings").toPath());
        combat = new Combat(this, engine, manager.live(), scheduler, recorder);
        combat.start();
        getServer().getServicesManager().register(KnockbackService.class, combat.service(), this,
                ServicePriority.Normal);
        command = new KbCommand(new CommandContext(this, engine, scheduler, manager, combat, recorder));
        command.start();
        getServer().getPluginManager().registerEvents(new JoinNotice(manager::lastError), this);
    }

    private void loadConfig() {
        try {
            Outcome outcome = manager.start();
            Chat.log(getLogger(), outcome.warnings);
            outcome.lines.stream().map(Chat::plain)
                    .forEach(outcome.hasRemovals() ? getLogger()::warning : getLogger()::info);
            try (Configuration loaded = manager.live().open()) {
                getLogger().info(Chat.plain("Loaded knockback.yml: " + loaded.reports().summary() + "."));
            }
        } catch (InvalidInputException errors) {
            Chat.log(getLogger(), errors.lines());
            manager.lastError().ifPresent(getLogger()::severe);
        }
    }

    /** Stays enabled, so that /kb can say why nothing happens. */
    private void standDown(String reason) {
        String notice = "The native library did not load, so the server keeps its own knockback";
        String explanation = notice + ": " + reason + ".";
        getLogger().severe(Chat.plain(explanation));
        getCommand(COMMAND).setExecutor((sender, typed, label, words) -> {
            new Chat(sender).refuse(sender.hasPermission(JoinNotice.PERMISSION) ? explanation : notice + ".");
            return true;
        });
        getServer().getPluginManager().registerEvents(new JoinNotice(() -> Optional.of(explanation)), this);
    }
}
