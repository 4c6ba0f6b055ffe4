package org.nativekb.platform;

/** An attack packet that the server has not seen yet. */
public final class Click {
    private final Connection connection;
    private final Object packet;
    private final int targetId;

    Click(Connection connection, Object packet, int targetId) {
        this.connection = connection;
        this.packet = packet;
        this.targetId = targetId;
    }

    public int targetId() {
        return targetId;
    }

    /** The server then checks the reach and fires its usual events. Main thread only. */
    public void deliver() {
        connection.handle(packet);
    }
}
