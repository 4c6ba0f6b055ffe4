package org.nativekb.diagnosis;

import org.bukkit.entity.Player;
import org.nativekb.server.network.Connection;

/** Gives each push that leaves for one player to the hit that it follows. */
public final class PacketLog {
    private final Player player;
    private final Connection connection;

    /** The last hit as the player's thread knows it, and as the network thread does, which may be behind. */
    private HitReport latest;
    private volatile HitReport open;
    /** The last hit that was judged by a packet. */
    private volatile HitReport served;

    /** {@code connection} is null where it cannot be reached. */
    public PacketLog(Player player, Connection connection) {
        this.player = player;
        this.connection = connection;
        if (connection != null) {
            connection.setObserver(this::onPacket);
        }
    }

    /** Ends the last hit's time if it is over, so that a packet that never left is known. From any thread. */
    public void settle() {
        HitReport report = open;
        if (report != null && !report.isOpenIn(player.getTicksLived())) {
            report.close();
        }
    }

    /** The packets from now on are that hit's. Null stands for damage that is no hit, but has a packet of its own. */
    void begin(HitReport report) {
        boolean isSettled = latest == open && (latest == null || latest == served);
        latest = report;
        // Waking the network thread costs more than the rest of a hit, so it is asked only while a packet is due.
        if (isSettled || connection == null) {
            open = report;
        } else {
            connection.inOrder(() -> replace(report));
        }
    }

    /** The same for a hit that does not push, and so leaves an earlier one its packet. */
    void beginIfFree(HitReport report) {
        if (latest == null || latest == served || !latest.isOpenIn(player.getTicksLived())) {
            begin(report);
        }
    }

    boolean isWatching() {
        return connection != null && connection.isWatching();
    }

    boolean isProved() {
        return connection != null && connection.isProved();
    }

    private void replace(HitReport report) {
        if (open != null) {
            open.close();
        }
        open = report;
    }

    private void onPacket(SentPacket packet) {
        HitReport report = open;
        if (report != null && report.offer(packet, player.getTicksLived())) {
            served = report;
        }
    }
}
