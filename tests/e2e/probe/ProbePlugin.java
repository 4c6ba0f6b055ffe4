package e2e.probe;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.plugin.java.JavaPlugin;

/** The test suite's hands inside the server: it sets scenes up, and plays the part of "another plugin". */
public final class ProbePlugin extends JavaPlugin {
    private Actions actions;
    private Lockstep lockstep;

    @Override
    public void onEnable() {
        Interference interference = new Interference();
        interference.register(this);
        getServer().getPluginManager().registerEvents(new StillWorld(), this);
        getServer().getPluginManager().registerEvents(new SyncEcho(), this);
        HitLog hits = new HitLog();
        getServer().getPluginManager().registerEvents(hits, this);
        Platform platform = compiledPlatform();
        actions = new Actions(this, platform, interference, hits);
        try {
            lockstep = new Lockstep(Integer.getInteger("probe.port"), actions::run);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        platform.start(this, lockstep::hold);
    }

    static Platform compiledPlatform() {
        return compiled(Platform.class, "probe.platform");
    }

    /** The class in platform/ that the suite has chosen for this server, and named in that property. */
    static <T> T compiled(Class<T> role, String property) {
        String name = "e2e.probe." + System.getProperty(property);
        try {
            return Class.forName(name).asSubclass(role).getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The probe was built without " + name, e);
        }
    }

    @Override
    public void onDisable() {
        if (lockstep != null) {
            lockstep.close();
        }
    }

    /** {@code /probe ACTION} runs an action where the server runs commands. */
    @Override
    public boolean onCommand(CommandSender sender, Command command, String label, String[] words) {
        actions.run(String.join(" ", words));
        sender.sendMessage("probe done");
        return true;
    }
}
