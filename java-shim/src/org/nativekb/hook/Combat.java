package org.nativekb.hook;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerTeleportEvent;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.bukkit.plugin.Plugin;
import org.nativekb.api.KnockbackService;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.Problem;
import org.nativekb.combat.Assignments;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.HitReader;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PlayerLifecycle;
import org.nativekb.combat.PlayerState;
import org.nativekb.combat.StandingTarget;
import org.nativekb.config.LiveConfig;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.diagnosis.Recorder;
import org.nativekb.platform.Scheduler;

/** Chooses the hook, and wires it to the server's events. */
public final class Combat implements Listener, AutoCloseable {
    private final CombatServices services;
    private final PlayerLifecycle players;
    private final KnockbackApplier applier;
    private final Hook hook;
    private final DamageListener damage;
    private final VelocityListener velocities;
    private final AttackCooldown cooldown;

    public Combat(Plugin plugin, Engine engine, LiveConfig config, Scheduler scheduler, Recorder recorder) {
        services = new CombatServices(plugin, engine, config, scheduler, recorder);
        players = new PlayerLifecycle(services);
        applier = new KnockbackApplier(services);
        HitReader reader = new HitReader(services, players);
        AreaPushes areaPushes = new AreaPushes(services, reader, applier);
        hook = Hook.choose(services, applier, areaPushes);
        damage = new DamageListener(services, reader, applier, areaPushes, hook, this::ensureOrder);
        cooldown = new AttackCooldown(services);
        velocities = new VelocityListener(services, applier, hook);
    }

    public void start() {
        services.plugin.getServer().getPluginManager().registerEvents(this, services.plugin);
        hook.describe();
        RodHits rods = new RodHits(services);
        rods.start();
        new RodPull(services, rods).start();
        new BowBoost(services).start();
        new LateJumps(services, applier, hook).start();
        cooldown.start();
        players.start();
        services.others.start();
        ensureOrder();
        // By the first tick, the other plugins have registered their listeners.
        services.scheduler.globally(() -> {
            ensureOrder();
            services.others.connectAll();
        });
    }

    public KnockbackService service() {
        return new Assignments(services, players);
    }

    public StandingTarget standingTarget(LivingEntity entity) {
        return new StandingTarget(services, new HitReader(services, players), entity);
    }

    /** Tells it of each hit, on the hit's thread. Null ends that. */
    public void observeHits(Consumer<PendingHit> observer) {
        applier.observer = observer;
    }

    public Optional<HitReport> lastHitOn(Player player) {
        Optional<HitReport> last =
                Optional.ofNullable(services.victims.findPlayer(player)).map(PlayerState::lastReport);
        if (last.isPresent() && last.get().outcome() == Outcome.DAMAGE_CANCELLED) {
            // So that the next answer can name the plugin.
            damage.order.startProbing();
        }
        return last;
    }

    /** A warning for each rule that cannot match with these loaded worlds. From any thread. */
    public List<Problem> unmatchedRules(List<String> worlds) {
        return services.rules.unmatched(worlds);
    }

    /** The lines of /kb doctor. From any thread. */
    public List<String> checkUp(List<String> worlds) {
        List<String> lines = services.doctor.report(services.rules.problems(worlds));
        List<String> connected = services.others.connectedNames();
        if (!connected.isEmpty()) {
            lines.add(0, "Rules can use these plugins: " + String.join(", ", connected) + ".");
        }
        return lines;
    }

    @Override
    public void close() {
        hook.stop();
        cooldown.stop();
        players.stop();
        services.others.stop();
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onJoin(PlayerJoinEvent event) {
        players.onJoin(event.getPlayer());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onQuit(PlayerQuitEvent event) {
        PlayerState state = services.victims.findPlayer(event.getPlayer());
        if (state != null) {
            players.onQuit(state);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onToggleSprint(PlayerToggleSprintEvent event) {
        PlayerState state = services.victims.findPlayer(event.getPlayer());
        if (state != null) {
            state.sprint.onPacket(services.engine, event.isSprinting());
        }
    }

    /** A push must not follow a player to another place, nor a hit delay out of its arena. */
    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onTeleport(PlayerTeleportEvent event) {
        PlayerState state = services.victims.findPlayer(event.getPlayer());
        if (state == null || event.getTo() == null || !services.scheduler.owns(state.player)) {
            return;
        }
        state.earlierPush = null;
        PendingHit hit = state.pending;
        if (hit != null && hit.stage == PendingHit.Stage.DEFERRED) {
            applier.end(hit, Outcome.TELEPORTED, null);
        }
        if (state.hitDelay.isSet()) {
            state.hitDelay.restoreUnless(state.player, services.choiceAt(event.getTo(), state).profile.hitDelay);
        }
    }

    private void ensureOrder() {
        damage.order.ensure();
        velocities.order.ensure();
        hook.ensureOrder();
    }
}
