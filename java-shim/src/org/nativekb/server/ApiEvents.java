package org.nativekb.server;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.nativekb.api.AppliedProfile;
import org.nativekb.api.KnockbackEvent;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.Outcome;
import org.nativekb.hit.Attack;
import org.nativekb.hit.Vectors;

/** Offers each hit to the plugins that listen to our own event. */
final class ApiEvents {
    private final Server server;
    private final Doctor doctor;
    private final AroundListener<KnockbackEvent> listener;
    private final Map<KnockbackEvent, Push> offered = new ConcurrentHashMap<>();

    ApiEvents(Server server, Doctor doctor) {
        this.server = server;
        this.doctor = doctor;
        listener = server.listeners.around(KnockbackEvent.class, KnockbackEvent.getHandlerList(),
                event -> () -> takeAnswer(event),
                event -> AroundListener.stateOf(event.isCancelled(), event.getVelocity()));
    }

    /** A listener's change or veto is in the push afterwards. */
    void fire(Push push) {
        listener.ensureOrder();
        if (listener.isAlone()) {
            return;
        }
        try {
            offer(push);
        } catch (LinkageError mixed) {
            // An old server goes on giving out the API classes that another plugin has used.
            doctor.warn("api classes", "NativeKB was loaded again without a restart, and another plugin still uses its "
                    + "old API. Hits get their profile, but that plugin is not told of them. Restart the server.");
        }
    }

    private void offer(Push push) {
        Attack attack = push.attack;
        KnockbackEvent event = new KnockbackEvent(attack.victim, attack.source,
                new AppliedProfile(attack.choice.profile.name, attack.choice.rule), push.velocity);
        offered.put(event, push);
        try {
            server.plugin.getServer().getPluginManager().callEvent(event);
        } finally {
            offered.remove(event);
        }
    }

    private void takeAnswer(KnockbackEvent event) {
        Push push = offered.get(event);
        if (push != null && (event.isCancelled() || !Vectors.areSame(event.getVelocity(), push.velocity))) {
            push.change(event.getVelocity(), event.isCancelled() ? Outcome.VETOED : Outcome.CHANGED_BY_API,
                    listener.changedBy(event));
        }
    }
}
