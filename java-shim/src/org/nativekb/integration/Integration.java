package org.nativekb.integration;

import java.util.Arrays;
import java.util.List;

/** NativeKB's side of one other plugin. */
abstract class Integration {
    /** As in its plugin.yml. The first is shown to admins. */
    final List<String> pluginNames;

    /** What the name of its main class starts with. An unrelated plugin may have the same name. */
    final String ownPackage;

    /** Null while the plugin is not running. */
    volatile Link link;

    Integration(String ownPackage, String... pluginNames) {
        this.ownPackage = ownPackage;
        this.pluginNames = Arrays.asList(pluginNames);
    }

    final String name() {
        return pluginNames.get(0);
    }

    /** What it registers through the link ends with the link. */
    abstract void start(Link to) throws ReflectiveOperationException;
}
