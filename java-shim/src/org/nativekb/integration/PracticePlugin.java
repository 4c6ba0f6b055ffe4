package org.nativekb.integration;

/** A plugin that gives players kits. */
abstract class PracticePlugin extends Integration {
    final Kits kits;

    PracticePlugin(Kits kits, String ownPackage, String... pluginNames) {
        super(ownPackage, pluginNames);
        this.kits = kits;
    }

    @Override
    final void start(PluginConnection link) throws ReflectiveOperationException {
        link.whenClosed(() -> kits.endAllOf(name()));
        listen(link, link.calls);
    }

    abstract void listen(PluginConnection link, ReflectiveCalls calls) throws ReflectiveOperationException;
}
