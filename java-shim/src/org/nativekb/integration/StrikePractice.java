package org.nativekb.integration;

import org.bukkit.entity.Player;

/** StrikePractice, whose events give each player's kit but not the match. */
final class StrikePractice extends PracticePlugin {
    private static final String EVENTS = "ga.strikepractice.events.";

    StrikePractice(Kits kits) {
        super(kits, "ga.strikepractice", "StrikePractice");
    }

    @Override
    void listen(PluginConnection link, ReflectiveCalls calls) throws ReflectiveOperationException {
        link.listen(EVENTS + "KitDeselectEvent", event -> kits.endFor((Player) calls.get(event, "getPlayer")));
        link.listen(EVENTS + "KitSelectEvent", event -> kits.start((Player) calls.get(event, "getPlayer"), name(), null,
                calls.text(event, "getKit", "getName")));
    }
}
