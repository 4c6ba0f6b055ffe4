package e2e.probe;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.bukkit.plugin.java.JavaPlugin;

/**
 * The benchmark's hands inside the server. It is the probe of scripts/e2e with stopwatches, and without the listeners
 * that play "another plugin", which would make the bare server slower than it is.
 */
public final class MeterPlugin extends JavaPlugin {
    private final Stopwatch tickWatch = new Stopwatch();
    private final Samples ticks = new Samples();
    private Platform platform;
    private Clicks clicks;
    private MobHits mobHits;
    private Actions actions;
    private Lockstep lockstep;

    @Override
    public void onEnable() {
        getServer().getPluginManager().registerEvents(new StillWorld(), this);
        getServer().getPluginManager().registerEvents(new SyncEcho(), this);
        platform = ProbePlugin.compiledPlatform();
        actions = new Actions(this, platform, new Interference(), new HitLog());
        clicks = new Clicks(platform);
        try {
            lockstep = new Lockstep(Integer.getInteger("probe.port"), this::answer);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        platform.start(this, this::betweenTicks);
    }

    @Override
    public void onDisable() {
        if (lockstep != null) {
            lockstep.close();
        }
    }

    private void betweenTicks() {
        tickWatch.stop(ticks);
        lockstep.hold();
        tickWatch.start();
    }

    private String answer(String request) {
        Words words = new Words(request);
        switch (words.next()) {
            case "disable":
                Contenders.disable(words.plugin());
                return "";
            case "enable":
                Contenders.enable(words.plugin());
                return "";
            case "tap":
                PacketTap.install(words.player(), clicks);
                return "";
            case "await-packets":
                PacketTap.awaitPackets(words.integer());
                return "";
            case "repeat-click":
                clicks.prepare(words.player(), words.player(), words.integer());
                return "";
            case "watch-tasks":
                clicks.watchTasks(words.plugin());
                return "";
            case "spawn-mobs":
                mobHits = new MobHits(platform, words.location());
                return "";
            case "hit-mob":
                mobHits.hit(words.integer());
                return "";
            case "take-mob-samples":
                return mobHits.take();
            case "remove-mobs":
                mobHits.remove();
                return "";
            case "take-samples":
                return "{\"tick\":" + ticks.take() + "," + clicks.take() + "}";
            default:
                return actions.run(request);
        }
    }
}
