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
    void start(Link to) throws ReflectiveOperationException {
        boolean isOld = to.theirs.getDescription().getVersion().matches("[0-3][.].*");
        via = to.type(isOld ? "us.myles.ViaVersion.api.Via" : "com.viaversion.viaversion.api.Via");
    }

    int protocolOf(UUID player) {
        Link to = link;
        try {
            return to == null ? UNKNOWN
                    : (Integer) to.calls.call(to.calls.get(via, "getAPI"), "getPlayerVersion", player);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            to.warn(failure);
            return UNKNOWN;
        }
    }
}
