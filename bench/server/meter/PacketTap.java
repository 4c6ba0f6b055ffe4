package e2e.probe;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.bukkit.entity.Player;

/** Stands in a bot's connection, ahead of the server and of any plugin. It hands attack packets to {@link Clicks}. */
final class PacketTap extends ChannelDuplexHandler {
    private static final String NAME = "meter";
    private static final int PATIENCE_SECONDS = 30;
    /** One permit for each move, sprint or attack that has joined the main thread's queue. */
    private static final Semaphore QUEUED = new Semaphore(0);

    private enum Kind {
        MOVE("PacketPlayIn(Flying|Position).*|ServerboundMovePlayerPacket.*"),
        SPRINT("PacketPlayInEntityAction|ServerboundPlayerCommandPacket"),
        ATTACK("PacketPlayInUseEntity|Serverbound(Interact|Attack)Packet"),
        VELOCITY("PacketPlayOutEntityVelocity|ClientboundSetEntityMotionPacket"),
        OTHER(".*");

        private final Pattern className;

        Kind(String names) {
            className = Pattern.compile(".*\\.(" + names + ")");
        }
    }

    private static final ClassValue<Kind> KINDS = new ClassValue<Kind>() {
        @Override
        protected Kind computeValue(Class<?> type) {
            for (Kind kind : Kind.values()) {
                if (kind.className.matcher(type.getName()).matches()) {
                    return kind;
                }
            }
            return Kind.OTHER;
        }
    };

    private final Clicks clicks;
    private ChannelHandlerContext context;
    private Object sprint;
    private boolean sendsOnlyVelocities;

    private PacketTap(Clicks clicks) {
        this.clicks = clicks;
    }

    /** Call it while the contenders are off, so that their handlers come after this one. */
    static void install(Player player, Clicks clicks) {
        Internals.channel(player).pipeline().addBefore("packet_handler", NAME, new PacketTap(clicks));
        // Netty skips a new handler until its own thread has finished adding it.
        Internals.channel(player).eventLoop().submit(() -> { }).syncUninterruptibly();
    }

    static PacketTap of(Player player) {
        return (PacketTap) Internals.channel(player).pipeline().get(NAME);
    }

    static void awaitPackets(int count) {
        try {
            if (!QUEUED.tryAcquire(count, PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                throw new IllegalStateException("Only " + QUEUED.availablePermits() + " of " + count + " packets came");
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * Stops the network thread until the latch opens, and then sends only the velocities of what has piled up. In a hot
     * loop, waking that thread would cost more than the attack does, and the bots could not read all the rest in time.
     */
    void pauseUntil(CountDownLatch done) {
        context.executor().submit(() -> {
            sendsOnlyVelocities = true;
            return done.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        });
    }

    void resume() {
        context.executor().execute(() -> {
            sendsOnlyVelocities = false;
            context.flush();
        });
    }

    /** Returns when the network thread has done all that it was given so far. */
    void awaitBacklog() {
        context.executor().submit(() -> { }).syncUninterruptibly();
    }

    @Override
    public void handlerAdded(ChannelHandlerContext added) {
        context = added;
    }

    @Override
    public void channelRead(ChannelHandlerContext ignored, Object packet) {
        Kind kind = KINDS.get(packet.getClass());
        if (kind == Kind.SPRINT) {
            sprint = packet;
        } else if (kind == Kind.ATTACK) {
            clicks.repeat(context, sprint, packet);
        } else {
            context.fireChannelRead(packet);
        }
        if (kind != Kind.OTHER) {
            QUEUED.release();
        }
    }

    @Override
    public void write(ChannelHandlerContext ignored, Object packet, ChannelPromise promise) {
        if (sendsOnlyVelocities && KINDS.get(packet.getClass()) != Kind.VELOCITY) {
            promise.trySuccess();
        } else {
            context.write(packet, promise);
        }
    }

    @Override
    public void flush(ChannelHandlerContext ignored) {
        if (!sendsOnlyVelocities) {
            context.flush();
        }
    }
}
