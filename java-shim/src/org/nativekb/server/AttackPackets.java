package org.nativekb.server;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import org.bukkit.entity.Player;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.server.internals.NetworkInternals;
import org.nativekb.server.internals.Packets;
import org.nativekb.server.network.Connection;

/**
 * Clicks from the players' connections, for servers without Paper's event. Each is shown on the main thread, just
 * before the server handles it. Only one that may be early leaves its usual way, and it goes back in where it came out.
 */
public final class AttackPackets extends Clicks {
    private static final int TICKS_TO_PROVE_QUEUE = 20;

    private final Doctor doctor;
    private final Packets packets;

    /** Null where clicks cannot be read. No click is given to it until a task of ours has come out of it. */
    private final Executor queue;
    private final AtomicBoolean isOnTrial = new AtomicBoolean();
    private volatile boolean isQueueProved;
    private volatile boolean isHolding;

    public AttackPackets(Server server, Doctor doctor, Receiver receiver) {
        super(server, receiver);
        this.doctor = doctor;
        packets = server.internals.network.packets;
        queue = server.version.hasReadableClicks ? server.internals.network.packetQueueOf(server.plugin) : null;
    }

    @Override
    public void setHolding(boolean isNeeded) {
        super.setHolding(isNeeded);
        isHolding = isNeeded;
        if (isNeeded && !server.version.hasReadableClicks) {
            doctor.warn("clicks", "'attack-buffer' cannot work on this server (it needs Paper 1.19.2 or later, or any "
                    + "server from 1.8 to 1.16). Early clicks are ignored, as in vanilla. All other keys work.");
        }
    }

    @Override
    public void watch(Player player, Connection connection) {
        if (queue != null && connection != null) {
            connection.setReader(new Reader(player, connection));
        }
    }

    private void tryQueue(Player player, int targetId) {
        queue.execute(() -> {
            isQueueProved = server.scheduler.owns(player);
            if (isQueueProved) {
                packets.proveTarget(player, targetId);
            }
        });
        server.scheduler.later(player, TICKS_TO_PROVE_QUEUE, () -> {
            if (!isQueueProved) {
                doctor.warnOfServer(NetworkInternals.NO_PACKET_QUEUE, new IllegalStateException("a task did not run"));
            }
        }, () -> { });
    }

    private final class Reader implements Connection.Reader {
        private final Player player;
        private final Connection connection;
        private volatile Object lastSwing;

        Reader(Player player, Connection connection) {
            this.player = player;
            this.connection = connection;
        }

        @Override
        public boolean takes(Object packet) {
            int targetId = packets.targetOf(packet);
            if (targetId == Packets.NO_TARGET) {
                if (isHolding && server.version.hasModernCombat && packets.isSwing(packet)) {
                    lastSwing = packet;
                }
                return false;
            }
            if (!isQueueProved && !isOnTrial.getAndSet(true)) {
                tryQueue(player, targetId);
            }
            // An anticheat or NPC plugin that has come in behind us must still see the packet first.
            boolean isTaken = isHolding && connection.ensureLast() && isQueueProved && receiver.mayBeEarly(targetId);
            queue.execute(isTaken ? () -> receive(packet, targetId) : () -> announce(targetId));
            return isTaken;
        }

        private void receive(Object packet, int targetId) {
            if (receiver.isEarly(player, targetId)) {
                receiver.hold(player, targetId, () -> replay(packet, targetId), () -> connection.putBack(packet));
                holdNextSwing(player);
            } else {
                announce(targetId);
                connection.putBack(packet);
            }
        }

        private void announce(int targetId) {
            if (isQueueProved) {
                forget(player);
                receiver.beforeAttack(player, targetId);
            }
        }

        private void replay(Object packet, int targetId) {
            announce(targetId);
            connection.putBack(packet);
            if (lastSwing != null) {
                connection.putBack(lastSwing);
            }
        }
    }
}
