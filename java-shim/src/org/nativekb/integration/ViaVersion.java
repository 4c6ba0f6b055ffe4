package org.nativekb.integration;

import java.util.UUID;

/** The game version of a player's client. */
final class ViaVersion extends Integration {
    static final int UNKNOWN = -1;

    private volatile Class<?> via;

    ViaVersion() {
        super("", "ViaVersion");
    }

    @Override
    void start(PluginConnection link) throws ReflectiveOperationException {
        boolean isOld = link.otherPlugin.getDescription().getVersion().matches("[0-3][.].*");
        via = link.type(isOld ? "us.myles.ViaVersion.api.Via" : "com.viaversion.viaversion.api.Via");
    }

    int protocolOf(UUID player) {
        PluginConnection link = connection;
        try {
            return link == null ? UNKNOWN
                    : (Integer) link.calls.call(link.calls.get(via, "getAPI"), "getPlayerVersion", player);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            link.warn(failure);
            return UNKNOWN;
        }
    }
}
