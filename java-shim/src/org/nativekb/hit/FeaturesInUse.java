package org.nativekb.hit;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.Profile;
import org.nativekb.config.LiveConfig;

/** What the profiles in use ask of the plugin, so that a server pays only for that. Thread-safe. */
public final class FeaturesInUse {
    private final LiveConfig config;
    private final Players players;
    private final List<Runnable> followers = new CopyOnWriteArrayList<>();
    private volatile int bits;
    private volatile int maxAttackBuffer;

    public FeaturesInUse(LiveConfig config, Players players) {
        this.config = config;
        this.players = players;
    }

    /** Whether any of these bits of {@link Feature} is in use. */
    public boolean has(int features) {
        return (bits & features) != 0;
    }

    /** In ticks. An earlier click is too early under every profile. */
    public int maxAttackBuffer() {
        return maxAttackBuffer;
    }

    /** The action is told at each change whether any of these is in use, on any thread. */
    public void follow(int features, Consumer<Boolean> action) {
        followers.add(() -> action.accept(has(features)));
    }

    /** Reads the file's profiles and the players' own again. */
    public synchronized void refresh() {
        try (Configuration view = config.open()) {
            int features = view.features();
            int buffer = view.maxAttackBuffer();
            for (PlayerState state : players.all()) {
                String assigned = state.assigned;
                Profile own = assigned == null ? null : view.choose("", assigned, 0, 0, 0).profile;
                features |= own == null ? 0 : own.features;
                buffer = Math.max(buffer, own == null ? 0 : own.attackBuffer);
            }
            set(features, buffer);
        }
        players.all().forEach(players::noteProfileChange);
    }

    /** For a profile that has been assigned to a player. */
    public synchronized void add(Profile profile) {
        set(bits | profile.features, Math.max(maxAttackBuffer, profile.attackBuffer));
    }

    private void set(int features, int buffer) {
        maxAttackBuffer = buffer;
        if (features != bits) {
            bits = features;
            followers.forEach(Runnable::run);
        }
    }
}
