package org.nativekb.integration;

import org.bukkit.entity.Player;

/** A plugin that gives players kits. */
abstract class PracticePlugin extends Integration {
    final Kits kits;

    PracticePlugin(Kits kits, String ownPackage, String... pluginNames) {
        super(ownPackage, pluginNames);
        this.kits = kits;
    }

    @Override
    final void start(Link to) throws ReflectiveOperationException {
        to.whenClosed(() -> kits.endAllOf(name()));
        listen(to, to.calls);
    }

    abstract void listen(Link to, Calls calls) throws ReflectiveOperationException;

    final void startMatch(Object match, Object players, String... names) {
        for (Object player : (Iterable<?>) players) {
            if (player != null) {
                kits.start((Player) player, name(), match, names);
            }
        }
    }

    final void endMatchAt(Link to, String eventName) throws ReflectiveOperationException {
        to.listen(eventName, event -> kits.endMatch(to.calls.get(event, "getMatch")));
    }
}
