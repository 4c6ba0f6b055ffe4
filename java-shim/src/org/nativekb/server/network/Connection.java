package org.nativekb.server.network;

import io.netty.channel.Channel;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.bukkit.util.Vector;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.SentPacket;
import org.nativekb.server.Api;
import org.nativekb.server.Server;
import org.nativekb.server.internals.Packets;

/**
 * One player's connection, with the plugin's one handler in it, just before the server's own. The handler shows the
 * pushes that leave and the clicks that arrive, and changes only the push in an old explosion packet.
 */
public abstract class Connection {
    static final String HANDLER = "nativekb";
    static final String SERVER_HANDLER = "packet_handler";

    /** Sees each packet that the player sends, on the network thread. */
    public interface Reader {
        /** True if it has taken the packet, and will {@link #putBack} it. */
        boolean takes(Object packet);
    }

    private final Packets packets;
    private final Doctor doctor;
    private final int playerId;
    private volatile Consumer<SentPacket> observer = packet -> { };
    private volatile Reader reader = packet -> false;
    private volatile boolean isWatching = true;

    /** By the x and z of explosions whose packet is still to come. Only for the network thread. */
    private final Map<List<Double>, Vector> blastFactors = new HashMap<>();
    private final AtomicBoolean awaitsExplosions = new AtomicBoolean();

    /** Only the network thread writes these. */
    private volatile int readsBegun;
    private volatile int readsEnded;

    Connection(Server server, Doctor doctor, Player player) {
        packets = server.internals.network.packets;
        this.doctor = doctor;
        playerId = player.getEntityId();
    }

    /** Null where there is no channel, as for a plugin's fake player. */
    public static Connection open(Server server, Doctor doctor, Player player) {
        Object channel = server.internals.network.channelOf(player);
        if (channel == null) {
            return null;
        }
        try {
            Connection connection = Api.links(() -> Channel.class) && channel instanceof Channel
                    ? NettyConnection.of(server, doctor, player, channel)
                    : RelocatedConnection.of(server, doctor, player, channel);
            connection.inOrder(connection::place);
            return connection;
        } catch (RuntimeException | LinkageError failure) {
            doctor.warnOfServer(Doctor.UNSEEN_PACKETS, failure);
            return null;
        }
    }

    /** It is told on the network thread, in order. */
    public void setObserver(Consumer<SentPacket> next) {
        observer = next;
    }

    public void setReader(Reader next) {
        reader = next;
    }

    /** Whether the handler is in place, as far as is known. */
    public boolean isWatching() {
        return isWatching;
    }

    /** Whether a packet that the observer is not told of has really not left. */
    public boolean isProved() {
        return isWatching && packets.hasReadVelocity();
    }

    /** Runs it on the network thread, after the packets that the server has sent so far and before the others. */
    public void inOrder(Runnable task) {
        try {
            execute(task);
        } catch (RuntimeException stopping) {
            isWatching = false;
        }
    }

    /**
     * For the next explosion packet at that place. Its push adds to a motion that only the client knows. Returns
     * whether it is the first since {@link #forgetExplosions}.
     */
    public boolean multiplyExplosion(Location centre, Vector factors) {
        inOrder(() -> blastFactors.put(Arrays.asList(centre.getX(), centre.getZ()), factors));
        return !awaitsExplosions.getAndSet(true);
    }

    /** For explosions whose packet had left already, or was cancelled. */
    public void forgetExplosions() {
        awaitsExplosions.set(false);
        inOrder(blastFactors::clear);
    }

    /** For {@link #hasReadSince}. */
    public int packetsRead() {
        return readsEnded;
    }

    public boolean hasReadSince(int packetsRead) {
        return readsBegun != packetsRead;
    }

    public void close() {
        reader = packet -> false;
        inOrder(this::removeHandler);
    }

    /**
     * On the network thread. False if another plugin's handler has come in behind ours, and so would miss a packet that
     * is put back. Ours then moves behind that one.
     */
    public boolean ensureLast() {
        List<String> names = handlerNames();
        boolean isLast = names.indexOf(HANDLER) + 1 == names.indexOf(SERVER_HANDLER);
        if (!isLast) {
            place();
        }
        return isLast;
    }

    /** On the main thread: gives a packet to the server's own handler. Through the pipeline it would lose its turn. */
    public abstract void putBack(Object packet);

    abstract void execute(Runnable task);

    abstract List<String> handlerNames();

    /** In place of any other of that name, which the plugin's last start may have left. */
    abstract void addHandler();

    abstract void removeHandler();

    final void onRemoved() {
        isWatching = false;
    }

    final void onWrite(Object packet) {
        try {
            if (!blastFactors.isEmpty()) {
                packets.multiplyPush(packet, (x, z) -> blastFactors.remove(Arrays.asList(x, z)));
            }
            packets.forEachPush(packet, playerId, observer);
        } catch (RuntimeException | LinkageError failure) {
            doctor.noteFailure(failure);
        }
    }

    /** False if the packet is to go on now. {@link #afterRead} follows. */
    final boolean takes(Object packet) {
        readsBegun++;
        try {
            return reader.takes(packet);
        } catch (RuntimeException | LinkageError failure) {
            doctor.noteFailure(failure);
            return false;
        }
    }

    final void afterRead() {
        readsEnded = readsBegun;
    }

    private void place() {
        try {
            // A connection that has closed has no handlers.
            isWatching = handlerNames().contains(SERVER_HANDLER);
            if (isWatching) {
                addHandler();
                isWatching = true;
            } else if (isOpen()) {
                doctor.warnOfServer(Doctor.UNSEEN_PACKETS, new NoSuchElementException(SERVER_HANDLER));
            }
        } catch (RuntimeException | LinkageError failure) {
            isWatching = false;
            doctor.warnOfServer(Doctor.UNSEEN_PACKETS, failure);
        }
    }

    abstract boolean isOpen();
}
