package org.nativekb.hook;

import org.bukkit.event.Event;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.PendingHit;
import org.nativekb.platform.KnockbackEvents;

/** A way to put a profile's result in place of the server's push. Each knows that push by where it came from. */
interface Hook {
    static Hook choose(CombatServices services, KnockbackApplier applier, AreaPushes areaPushes) {
        KnockbackEvents bukkit = KnockbackEvents.bukkit();
        KnockbackEvents paper = KnockbackEvents.paper();
        return bukkit == null && paper == null ? new VelocityEventHook(services, applier, areaPushes)
                : new KnockbackEventHook(services, applier, areaPushes, bukkit, paper);
    }

    /** Tells the console which hook this is, and what it cannot do on this server. */
    void describe();

    /** Puts our listeners back first and last, if another plugin has registered since. */
    void ensureOrder();

    /** Whether a covered hit will need a task. It is scheduled before other plugins can schedule theirs. */
    boolean needsTask(PendingHit hit);

    /** The hit is pending, and the server is about to push. */
    void onPending(PendingHit hit);

    /** Ends a pending hit's wait: its task has come, or another hit is about to push the victim. */
    void resolve(PendingHit hit);

    /** The server is sending the victim's velocity, and the profile's result is not in place yet. */
    void onVelocityEvent(PendingHit hit, PlayerVelocityEvent event);

    /** A covered explosion has dealt its damage, or has struck the victim and is about to explode. */
    default void afterBlastDamage(PendingHit damage) {
    }

    /** Takes out of the server whatever it does not remove itself. */
    default void stop() {
    }

    /** Other plugins are about to handle an event about the victim of a pending hit, and may push them. */
    default void enter(PendingHit hit, Event event) {
    }

    /** They have handled it. */
    default void leave(PendingHit hit, Event event) {
    }
}
