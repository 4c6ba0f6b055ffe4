package org.nativekb.integration;

import org.bukkit.entity.Player;

/** It announces each player's kit, and not the match. */
final class StrikePractice extends PracticePlugin {
    private static final String EVENTS = "ga.strikepractice.events.";

    StrikePractice(Kits kits) {
        super(kits, "ga.strikepractice", "StrikePractice");
    }

    @Override
    void listen(Link to, Calls calls) throws ReflectiveOperationException {
        to.listen(EVENTS + "KitDeselectEvent", event -> kits.endFor((Player) calls.get(event, "getPlayer")));
        to.listen(EVENTS + "KitSelectEvent", event -> kits.start((Player) calls.get(event, "getPlayer"), name(), null,
                calls.text(event, "getKit", "getName")));
    }
}
