package e2e.probe;

import io.netty.channel.ChannelHandlerContext;
import java.util.Arrays;
import java.util.concurrent.CountDownLatch;
import org.bukkit.entity.Player;
import org.bukkit.plugin.Plugin;

/**
 * Times the server's handling of an attack packet. The packet takes its usual way, through any plugin's handler and
 * into the main thread's queue, between two tasks that start and stop the stopwatch.
 */
final class Clicks {
    private static final double LOW_HEALTH = 100;
    /** Charges a sword in no time. */
    private static final double ATTACK_SPEED = 1000;

    private final Platform platform;
    private final Stopwatch mainWatch = new Stopwatch();
    private final Stopwatch networkWatch = new Stopwatch();
    private final Samples attacks = new Samples();
    /** The two tasks with nothing between them. */
    private final Samples overhead = new Samples();
    private final Samples network = new Samples();
    private Fight fight;
    private volatile int repeats;
    private int landed;
    private Plugin taskOwner;
    private long tasksAfterHit;

    Clicks(Platform platform) {
        this.platform = platform;
    }

    /** From now on, each of the attacker's clicks counts this many times. */
    void prepare(Player attacker, Player victim, int times) {
        if (fight == null || fight.attacker != attacker || fight.victim != victim) {
            fight = new Fight(attacker, victim);
            Internals.setAttackSpeed(attacker, ATTACK_SPEED);
        }
        repeats = times;
    }

    /** Counts a plugin's tasks right after the next hit. That is slow, so its tick is no good as a sample. */
    void watchTasks(Plugin owner) {
        taskOwner = owner;
    }

    /** Runs on the network thread. */
    void repeat(ChannelHandlerContext connection, Object sprint, Object attack) {
        int times = repeats;
        if (times > 1) {
            fight.postPause.run();
        }
        for (int click = 0; click < times; click++) {
            connection.fireChannelRead(sprint);
            fight.postReset.run();
            fight.postStart.run();
            networkWatch.start();
            connection.fireChannelRead(attack);
            networkWatch.stop(network);
            fight.postStop.run();
        }
        if (times > 1) {
            fight.postResume.run();
        }
    }

    /** Lets the network thread catch up. Returns the members of a JSON object, and starts afresh. */
    String take() {
        if (fight != null) {
            Arrays.stream(fight.taps).forEach(PacketTap::awaitBacklog);
        }
        String json = "\"attack\":" + attacks.take() + ",\"overhead\":" + overhead.take() + ",\"network\":"
                + network.take() + ",\"landed\":" + landed + ",\"tasksAfterHit\":" + tasksAfterHit;
        landed = 0;
        return json;
    }

    /** The main thread's tasks around the clicks of one pair. */
    private final class Fight {
        final Player attacker;
        final Player victim;
        final Runnable postPause;
        final Runnable postReset;
        final Runnable postStart;
        final Runnable postStop;
        final Runnable postResume;
        final PacketTap[] taps;
        private CountDownLatch loopDone;

        Fight(Player attacker, Player victim) {
            this.attacker = attacker;
            this.victim = victim;
            taps = new PacketTap[] {PacketTap.of(attacker), PacketTap.of(victim)};
            postPause = PacketQueue.posterOf(attacker, this::pauseNetwork);
            postReset = PacketQueue.posterOf(attacker, this::reset);
            postStart = PacketQueue.posterOf(attacker, this::start);
            postStop = PacketQueue.posterOf(attacker, this::stop);
            postResume = PacketQueue.posterOf(attacker, this::resumeNetwork);
        }

        private void pauseNetwork() {
            loopDone = new CountDownLatch(1);
            for (PacketTap tap : taps) {
                tap.pauseUntil(loopDone);
            }
        }

        /** Makes every hit a full one. */
        private void reset() {
            victim.setNoDamageTicks(0);
            if (victim.getHealth() < LOW_HEALTH) {
                heal();
            }
            mainWatch.start();
        }

        @SuppressWarnings("deprecation") // 1.8 has nothing newer.
        private void heal() {
            victim.setHealth(victim.getMaxHealth());
            attacker.getItemInHand().setDurability((short) 0);
        }

        private void start() {
            mainWatch.stop(overhead);
            mainWatch.start();
        }

        private void stop() {
            mainWatch.stop(attacks);
            // A plugin that moves the click to another queue would otherwise seem to make it free.
            landed += victim.getNoDamageTicks() > 0 ? 1 : 0;
            if (taskOwner != null) {
                tasksAfterHit = platform.countTasks(taskOwner);
                taskOwner = null;
            }
        }

        private void resumeNetwork() {
            for (PacketTap tap : taps) {
                tap.resume();
            }
            loopDone.countDown();
        }
    }
}
