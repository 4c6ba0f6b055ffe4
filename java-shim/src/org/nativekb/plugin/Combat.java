package org.nativekb.plugin;

import java.util.List;
import java.util.Optional;
import org.bukkit.entity.Player;
import org.nativekb.api.KnockbackService;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.Problem;
import org.nativekb.config.LiveConfig;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.HitLog;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.diagnosis.PacketLog;
import org.nativekb.diagnosis.Recorder;
import org.nativekb.diagnosis.RuleCheck;
import org.nativekb.feature.Assignments;
import org.nativekb.feature.AttackBuffer;
import org.nativekb.feature.AttackCooldown;
import org.nativekb.feature.BowBoost;
import org.nativekb.feature.HitDelay;
import org.nativekb.feature.PingCompensation;
import org.nativekb.feature.PlayerKits;
import org.nativekb.feature.Rods;
import org.nativekb.hit.Core;
import org.nativekb.hit.FeaturesInUse;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.hit.ProfileChooser;
import org.nativekb.hit.StandingTarget;
import org.nativekb.integration.OtherPlugins;
import org.nativekb.server.Adapter;
import org.nativekb.server.Server;

/** Builds the hit path and its features for this server, and is what the commands see of them. */
public final class Combat implements AutoCloseable {
    /** Also a {@link KnockbackService}, unless that could not be linked. */
    public final Assignments assignments;
    public final StandingTarget standingTarget;
    public final HitLog log;
    public final FeaturesInUse features;

    private final Doctor doctor;
    private final Players players;
    private final OtherPlugins others;
    private final RuleCheck ruleCheck;
    private final Adapter adapter;

    private static final class Service extends Assignments implements KnockbackService {
        Service(LiveConfig config, Players players, ProfileChooser chooser, FeaturesInUse features, PlayerKits kits) {
            super(config, players, chooser, features, kits);
        }
    }

    Combat(Server server, Doctor doctor, Engine engine, LiveConfig config, Recorder recorder) {
        this.doctor = doctor;
        players = new Players(server, doctor);
        PlayerKits kits = new PlayerKits(server, players);
        others = new OtherPlugins(server, doctor, kits, this::placeholderOf,
                player -> Optional.ofNullable(players.find(player)).ifPresent(players::noteProfileChange));
        ruleCheck = new RuleCheck(config, kits, others);
        ProfileChooser chooser = new ProfileChooser(server, config, kits, others, doctor);
        features = new FeaturesInUse(config, players);
        assignments = newAssignments(config, chooser, kits);
        PingCompensation ping = new PingCompensation(server, config, players, chooser);
        log = new HitLog(doctor, recorder);
        Core core = new Core(server, players, chooser, features, ping, log);
        standingTarget = new StandingTarget(core.hits, players, chooser);
        adapter = Adapter.choose(server, core, doctor);

        ping.start(features, doctor);
        HitDelay.follow(server, players);
        new AttackBuffer(server, players, chooser, features).start(doctor);
        new Rods(server, players, chooser).start(features, doctor);
        new BowBoost(server, players, chooser).start(features, doctor);
        if (server.version.hasModernCombat) {
            new AttackCooldown(server, players, chooser, doctor).start(features);
        }
        players.start(engine);
        assignments.restoreAfterReload();
        features.refresh();
        others.start();
        // By the first tick, the other plugins have registered their listeners.
        server.scheduler.globally(() -> {
            server.listeners.ensureOrder();
            others.connectAll();
        });
    }

    public Optional<HitReport> lastHitOn(Player player) {
        Optional<PlayerState> state = Optional.ofNullable(players.find(player));
        state.map(its -> its.packets).ifPresent(PacketLog::settle);
        Optional<HitReport> last = state.map(its -> its.lastHit);
        if (last.isPresent() && last.get().outcome() == Outcome.DAMAGE_CANCELLED) {
            adapter.findCanceller();
        }
        return last;
    }

    /** A warning for each rule that cannot match with these loaded worlds. From any thread. */
    public List<Problem> unmatchedRules(List<String> worlds) {
        return ruleCheck.unmatched(worlds);
    }

    /** The names that a rule's combat-mode can have on this server. */
    public List<String> combatModes() {
        return others.combatModes();
    }

    /** The lines of /kb doctor. From any thread. */
    public List<String> checkUp(List<String> worlds) {
        players.all().stream().filter(PlayerState::hasClient).forEach(state -> state.packets.settle());
        List<String> lines = doctor.report(ruleCheck.problems(worlds));
        List<String> connected = others.connectedNames();
        if (!connected.isEmpty()) {
            lines.add(0, "Rules can use these plugins: " + String.join(", ", connected) + ".");
        }
        return lines;
    }

    @Override
    public void close() {
        adapter.stop();
        assignments.keepForReload();
        players.stop();
        others.stop();
    }

    private Assignments newAssignments(LiveConfig config, ProfileChooser chooser, PlayerKits kits) {
        try {
            return new Service(config, players, chooser, features, kits);
        } catch (LinkageError mixed) {
            // An old server goes on giving out the API classes that another plugin has used, but only those.
            doctor.warn("api service", "NativeKB was loaded again without a restart, and another plugin still uses its "
                    + "old API. Hits get their profile, but plugins cannot assign one. Restart the server.");
            return new Assignments(config, players, chooser, features, kits);
        }
    }

    private String placeholderOf(Player player, String name) {
        return assignments.placeholderOf(player, name);
    }
}
