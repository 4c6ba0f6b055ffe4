package org.nativekb.combat;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.nativekb.bridge.Feature;

/** Which bits of {@link Feature} some profile in use has, so that a server pays only for those. */
public final class FeaturesInUse {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<PlayerState>> playerListeners = new CopyOnWriteArrayList<>();
    private volatile int bits;

    /** Whether any of these is in use. */
    public boolean has(int features) {
        return (bits & features) != 0;
    }

    /** The action is told at each change whether any of these is in use, on any thread. */
    public void follow(int features, Consumer<Boolean> action) {
        listeners.add(() -> action.accept(has(features)));
    }

    /** The action is given each player whose profile may have changed, or who has joined, on any thread. */
    public void followPlayers(Consumer<PlayerState> action) {
        playerListeners.add(action);
    }

    void add(int features) {
        set(bits | features);
    }

    void set(int features) {
        if (features != bits) {
            bits = features;
            listeners.forEach(Runnable::run);
        }
    }

    void onProfileChange(PlayerState state) {
        playerListeners.forEach(action -> action.accept(state));
    }
}
