package org.nativekb.integration;

import java.util.Arrays;
import java.util.List;

/** The support for one other plugin. */
abstract class Integration {
    /** As in its plugin.yml. The first is shown to admins. */
    final List<String> pluginNames;

    /** The package of its main class, which tells it from an unrelated plugin of the same name. */
    final String ownPackage;

    /** Null while the plugin is not running. */
    volatile PluginConnection connection;

    Integration(String ownPackage, String... pluginNames) {
        this.ownPackage = ownPackage;
        this.pluginNames = Arrays.asList(pluginNames);
    }

    final String name() {
        return pluginNames.get(0);
    }

    /** Listeners registered through the connection are removed when it closes. */
    abstract void start(PluginConnection link) throws ReflectiveOperationException;
}
