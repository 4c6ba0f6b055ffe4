package org.nativekb.combat;

import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.plugin.Plugin;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Engine;
import org.nativekb.config.LiveConfig;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.Recorder;
import org.nativekb.integration.OtherPlugins;
import org.nativekb.platform.ForkSettings;
import org.nativekb.platform.HitTimer;
import org.nativekb.platform.Position;
import org.nativekb.platform.Scheduler;
import org.nativekb.platform.WorldNames;

/** The services that the combat code and the hooks share. */
public final class CombatServices {
    public final Plugin plugin;
    public final Engine engine;
    public final LiveConfig config;
    public final Scheduler scheduler;
    public final Recorder recorder;
    public final Doctor doctor;
    public final VictimRegistry victims = new VictimRegistry();
    public final FeaturesInUse features = new FeaturesInUse();
    public final PingCompensation ping;
    public final PlayerKits kits;
    public final OtherPlugins others;
    public final RuleChooser rules;

    private final boolean hasClicksOnNetworkThread = ForkSettings.handlesClicksOnNetworkThread();

    public CombatServices(Plugin plugin, Engine engine, LiveConfig config, Scheduler scheduler, Recorder recorder) {
        this.plugin = plugin;
        this.engine = engine;
        this.config = config;
        this.scheduler = scheduler;
        this.recorder = recorder;
        doctor = new Doctor(plugin.getLogger(), plugin.getServer().getPluginManager()::isPluginEnabled);
        ping = new PingCompensation(this);
        kits = new PlayerKits(victims, doctor);
        others = new OtherPlugins(plugin, doctor, kits,
                (player, name) -> RuleChooser.placeholderOf(this, player, name));
        rules = new RuleChooser(this, others);
    }

    /** Ticks until a full hit can land; 0 when it can now. */
    public static int windowRemaining(LivingEntity victim) {
        return Math.max(0, HitTimer.of(victim) - Math.max(0, victim.getMaximumNoDamageTicks() / 2));
    }

    /** Whether the server could be handling a hit on this entity here. Plugins fire fake events from any thread. */
    public boolean isThreadOf(Entity entity) {
        return hasClicksOnNetworkThread || scheduler.owns(entity);
    }

    /** Between hits, on the victim's own thread. */
    public Choice choiceFor(Victim victim) {
        return choiceFor(victim, null);
    }

    /** {@code source} is the attacker or their projectile, and may be null. */
    public Choice choiceFor(Victim victim, Entity source) {
        return config.rules() == null ? choiceWithoutRules(victim) : rules.choose(victim, source);
    }

    /** By assignment or place alone, which is much cheaper than gathering the facts for the rules. */
    Choice choiceWithoutRules(Victim victim) {
        Position at = victim.position.read(victim.entity);
        String assigned = victim instanceof PlayerState ? ((PlayerState) victim).assigned : null;
        return config.choose(victim.worldNames(plugin.getServer()), assigned, at.x, at.y, at.z);
    }

    /** From any thread. {@code player} is null for one that is not known. */
    public Choice choiceAt(Location at, PlayerState player) {
        if (player != null && config.rules() != null) {
            return rules.chooseAt(at, player);
        }
        return config.choose(WorldNames.of(plugin.getServer(), at.getWorld()),
                player == null ? null : player.assigned, at.getX(), at.getY(), at.getZ());
    }


}
