package org.nativekb.integration;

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
}
