package org.nativekb.integration;

import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.bukkit.plugin.Plugin;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.server.Server;

/** The support for one other plugin. */
final class Integration {
    interface Action {
        void run(PluginConnection link) throws ReflectiveOperationException;
    }

    interface Question<T> {
        T ask(PluginConnection link) throws ReflectiveOperationException;
    }

    /** As in its plugin.yml. The first is shown to admins. */
    private final List<String> pluginNames;
    /** The package of its main class, which tells it from an unrelated plugin of the same name. */
    private final String ownPackage;
    /** Listeners that it registers through the connection are removed when that closes. */
    private final Action start;
    private Predicate<String> isUsableVersion = version -> true;
    /** Null while the plugin is not running. */
    private volatile PluginConnection connection;

    Integration(Action start, String ownPackage, String... pluginNames) {
        this.start = start;
        this.ownPackage = ownPackage;
        this.pluginNames = Arrays.asList(pluginNames);
    }

    /** For a plugin whose other versions have nothing for us, which is no fault. */
    Integration onlyFor(Predicate<String> version) {
        isUsableVersion = version;
        return this;
    }

    String name() {
        return pluginNames.get(0);
    }

    boolean isConnected() {
        return connection != null;
    }

    /** Gives {@code otherwise} if the plugin is not running, or fails. */
    <T> T ask(Question<T> question, T otherwise) {
        PluginConnection link = connection;
        return link == null ? otherwise : link.ask(question, otherwise);
    }

    void connect(Server server, Doctor doctor) {
        for (String name : pluginNames) {
            Plugin otherPlugin = server.plugin.getServer().getPluginManager().getPlugin(name);
            if (connection == null && otherPlugin != null && otherPlugin.isEnabled()
                    && isUsableVersion.test(otherPlugin.getDescription().getVersion())) {
                open(new PluginConnection(name(), server, otherPlugin, doctor));
            }
        }
    }

    void disconnectIf(Predicate<Plugin> isStopping) {
        PluginConnection link = connection;
        if (link != null && isStopping.test(link.otherPlugin)) {
            connection = null;
            link.close();
        }
    }

    private void open(PluginConnection link) {
        try {
            start.run(link);
            connection = link;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            link.close();
            boolean isUnrelatedPlugin = failure instanceof ClassNotFoundException
                    && !link.otherPlugin.getClass().getName().startsWith(ownPackage);
            if (!isUnrelatedPlugin) {
                link.warn(failure);
            }
        }
    }
}
