package org.nativekb.combat;

import org.bukkit.entity.Player;

/**
 * Sets a player's maximum no-damage ticks as a hit starts their window, and remembers what to put back.
 *
 * <p>A kit plugin may read our value, set its own, and later restore ours as if it were the server's. So a value of
 * ours that was replaced stands for the one before it. Meanwhile we use its twin, which gives the same window, since
 * nothing would show that plugin setting the value that is there already.
 */
public final class HitDelay {
    private static final int NONE = Integer.MIN_VALUE;

    private volatile int wanted = NONE;
    private int ours = NONE;
    private int theirs;
    private int replaced = NONE;
    private int beforeReplaced;

    /** A negative delay puts back the value that the server, or another plugin, last gave the player. */
    public void apply(Player player, int delay) {
        if (delay < 0 && ours == NONE && replaced == NONE) {
            return;
        }
        int current = player.getMaximumNoDamageTicks();
        if (current != ours) {
            noteTheirs(current);
        }
        wanted = delay < 0 ? NONE : delay;
        ours = delay >= 0 && delay == replaced ? twinOf(delay) : wanted;
        int next = ours == NONE ? theirs : ours;
        if (next != current) {
            player.setMaximumNoDamageTicks(next);
        }
    }

    public boolean isSet() {
        return wanted != NONE;
    }

    /** For a player whose profile may have changed between hits. The next hit sets the new delay. */
    public void putBackUnless(Player player, int delay) {
        if (delay != wanted) {
            putBack(player);
        }
    }

    /** A practice plugin sets each match's delay afresh, so one that equals an old value of ours is still its own. */
    void forgetReplaced() {
        replaced = NONE;
    }

    void putBack(Player player) {
        boolean wasSet = isSet();
        apply(player, -1);
        // Or a long delay's timer would outlast a whole normal window.
        if (wasSet && player.getNoDamageTicks() > theirs) {
            player.setNoDamageTicks(theirs);
        }
    }

    private void noteTheirs(int current) {
        if (current == replaced) {
            theirs = beforeReplaced;
            replaced = NONE;
            return;
        }
        if (ours != NONE && (replaced == NONE || current != theirs)) {
            replaced = ours;
            beforeReplaced = theirs;
        }
        theirs = current;
    }

    /** A window is half the delay, rounded up. */
    private static int twinOf(int delay) {
        return delay % 2 == 0 ? delay - 1 : delay + 1;
    }
}
