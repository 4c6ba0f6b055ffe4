package org.nativekb.plugin;

import java.io.File;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.plugin.ServicePriority;
import org.bukkit.plugin.java.JavaPlugin;
import org.nativekb.api.KnockbackService;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.command.Chat;
import org.nativekb.command.CommandContext;
import org.nativekb.command.KbCommand;
import org.nativekb.config.ChangeResult;
import org.nativekb.config.ConfigFiles;
import org.nativekb.config.ConfigManager;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.Recorder;
import org.nativekb.loader.JarResources;
import org.nativekb.loader.LibraryException;
import org.nativekb.server.Server;

/** Start, stop and wiring. */
public final class NativeKbPlugin extends JavaPlugin implements Listener {
    private static final String COMMAND = "nativekb";
    private static final String NOTIFY = "nativekb.notify";

    private ConfigManager manager;
    private Recorder recorder;
    private Combat combat;
    private KbCommand command;
    private volatile Supplier<Optional<String>> problem;

    @Override
    public void onEnable() {
        ConfigFiles files = new ConfigFiles(getDataFolder().toPath());
        writeDefault(files);
        JarResources.loadAllClasses();
        try {
            start(Engine.start(new File(getDataFolder(), "lib"), getDescription().getVersion()), files);
        } catch (LibraryException failure) {
            reportLoadFailure(failure.getMessage());
        }
        getServer().getPluginManager().registerEvents(this, this);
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

    /** Tells operators about a broken knockback.yml or library, since few read the log. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onJoin(PlayerJoinEvent event) {
        if (event.getPlayer().hasPermission(NOTIFY)) {
            problem.get().ifPresent(notice -> new Chat(event.getPlayer()).error("[NativeKB] " + notice));
        }
    }

    private void writeDefault(ConfigFiles files) {
        try {
            if (files.writeDefault()) {
                getLogger().info("Created " + new File(getDataFolder(), "knockback.yml") + ". "
                        + "Knockback has not changed yet.");
                getLogger().info("To choose a profile, type /kb default mmc or /kb default vanilla. You can also set "
                        + "default-profile in the file and type /kb reload. /kb help lists all commands.");
            }
        } catch (IOException failure) {
            getLogger().warning("Cannot create knockback.yml in " + getDataFolder() + ": " + failure);
        }
    }

    private void start(Engine engine, ConfigFiles files) {
        Doctor doctor = new Doctor(getLogger(), getServer().getPluginManager()::isPluginEnabled);
        Server server = new Server(this, doctor);
        manager = new ConfigManager(engine, files);
        loadConfig();
        recorder = new Recorder(engine, new File(getDataFolder(), "recordings").toPath());
        combat = new Combat(server, doctor, engine, manager.live, recorder);
        if (combat.assignments instanceof KnockbackService) {
            getServer().getServicesManager().register(KnockbackService.class, (KnockbackService) combat.assignments,
                    this, ServicePriority.Normal);
        }
        command = new KbCommand(new CommandContext(this, engine, server, manager, combat, recorder));
        command.start();
        problem = manager::lastError;
    }

    private void loadConfig() {
        try {
            ChangeResult result = manager.start();
            Chat.log(getLogger(), result.warnings);
            result.lines.stream().map(Chat::escape)
                    .forEach(result.hasRemovals ? getLogger()::warning : getLogger()::info);
            String summary = manager.live.ask(config -> config.reports().summary());
            getLogger().info(Chat.escape("Loaded knockback.yml: " + summary + "."));
        } catch (InvalidInputException errors) {
            Chat.log(getLogger(), errors.lines());
            manager.lastError().ifPresent(getLogger()::severe);
        }
    }

    /** Stays enabled, so that /kb can say why nothing happens. */
    private void reportLoadFailure(String reason) {
        String notice = "NativeKB could not load its native library, so the server uses its own knockback.";
        String explanation = notice + " The cause: " + reason + ".";
        getLogger().severe(Chat.escape(explanation));
        getCommand(COMMAND).setExecutor((sender, typed, label, words) -> {
            new Chat(sender).error(sender.hasPermission(NOTIFY) ? explanation : notice);
            return true;
        });
        problem = () -> Optional.of(explanation);
    }
}
