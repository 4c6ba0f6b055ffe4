package org.nativekb.combat;

import java.util.function.Consumer;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.plugin.RegisteredListener;
import org.bukkit.util.Vector;
import org.nativekb.api.AppliedProfile;
import org.nativekb.api.KnockbackEvent;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.ServerHit.Delivery;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.platform.ListenerOrder;

/** Asks the engine, then other plugins, what a hit should give. Also ends the hits that have no velocity event. */
final class Takeover {
    private final Context context;
    private final Consumer<HitReport> recorder;
    private final ListenerOrder order;
    private final ThreadLocal<Watch> watches = new ThreadLocal<>();

    /** Notes what each plugin does to our event. */
    private static final class Watch {
        KnockbackEvent event;
        HitReport report;
        Vector velocity;
        boolean cancelled;
    }

    Takeover(Context context, Consumer<HitReport> recorder) {
        this.context = context;
        this.recorder = recorder;
        order = new ListenerOrder(context.plugin, KnockbackEvent.getHandlerList(), event -> { }, this::afterPlugin,
                event -> { });
    }

    /** Null when the server's velocity is to stay. */
    Vector decide(Attack attack, Delivery delivery, Vector outgoing) {
        Vector ours = attack.askEngine(delivery, outgoing);
        RegisteredListener[] listeners = KnockbackEvent.getHandlerList().getRegisteredListeners();
        return ours == null || listeners.length == 0 ? ours : offerToPlugins(attack, ours);
    }

    void finish(Attack attack, Vector sent) {
        attack.report.setSent(sent);
        attack.fighter.lastHit = attack.report;
        recorder.accept(attack.report);
    }

    /** A mob has no velocity event, so its velocity is replaced before it moves. */
    void settleOnMob(Attack attack) {
        Vector current = attack.victim.getVelocity();
        Vector ours = attack.hasLanded() ? decide(attack, Delivery.DEFERRED, current) : null;
        if (ours != null && !Vectors.areSame(ours, current)) {
            attack.victim.setVelocity(ours);
        }
    }

    /** Each tick. Old servers send nothing when resistance wins its roll, and a profile may say otherwise. */
    void settleUnsent(Fighter victim) {
        Attack attack = victim.incoming;
        if (attack == null) {
            return;
        }
        Player player = victim.player;
        boolean isShielded = context.game.isModern() && player.isBlocking();
        boolean isWorthAsking = !attack.wasCheckedForUnsent && attack.mayBeResisted() && attack.hasLanded();
        attack.wasCheckedForUnsent = true;
        Vector ours = isWorthAsking && !isShielded ? decide(attack, Delivery.UNSENT, player.getVelocity()) : null;
        if (ours != null) {
            victim.incoming = null;
            player.setVelocity(ours);
            finish(attack, ours);
        } else if (attack.isStale()) {
            victim.incoming = null;
            attack.report.note("The server sent no velocity for this hit.");
            victim.lastHit = attack.report;
        }
    }

    private Vector offerToPlugins(Attack attack, Vector ours) {
        Choice choice = attack.report.record().choice;
        Watch watch = new Watch();
        watch.event = new KnockbackEvent(attack.victim, attack.source.entity,
                new AppliedProfile(choice.profile.name, choice.rule), ours);
        watch.report = attack.report;
        watch.velocity = ours;
        Watch outer = watches.get();
        watches.set(watch);
        order.ensure();
        context.plugin.getServer().getPluginManager().callEvent(watch.event);
        watches.set(outer);
        return watch.event.isCancelled() ? null : watch.event.getVelocity();
    }

    private void afterPlugin(Event event, String plugin) {
        Watch watch = watches.get();
        if (watch == null || watch.event != event) {
            return;
        }
        if (watch.event.isCancelled() && !watch.cancelled) {
            watch.report.noteInterference(plugin + " vetoed the profile's result, through the API.");
        } else if (!Vectors.areSame(watch.event.getVelocity(), watch.velocity)) {
            watch.report.noteInterference(plugin + " changed the profile's result, through the API.");
        }
        watch.cancelled = watch.event.isCancelled();
        watch.velocity = watch.event.getVelocity();
    }
}
