package org.nativekb.feature;

import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Facts;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.integration.Kits;
import org.nativekb.server.internals.Forks;

/** Each player's kit: the one that was set last, by a practice plugin, the API or a command. */
public final class PlayerKits implements Kits {
    /** One player's. */
    public static final class Slot {
        private final AtomicReference<Kit> current = new AtomicReference<>();
        /** The fork's profile that a match left on the player, which no longer counts as a kit. */
        private volatile String endedForkName;
    }

    private static final class Kit {
        /** Null for the API and the command. */
        final String plugin;
        final Object match;
        final String[] names;

        Kit(String plugin, Object match, String... names) {
            this.plugin = plugin;
            this.match = match;
            this.names = Arrays.stream(names).filter(Objects::nonNull).toArray(String[]::new);
        }
    }

    private final Players players;
    private final Forks forks;
    private volatile boolean hasHadKit;

    public PlayerKits(Players players, Forks forks) {
        this.players = players;
        this.forks = forks;
    }

    @Override
    public void start(Player player, String plugin, Object match, String... names) {
        if (Players.isPresent(player)) {
            PlayerState state = players.add(player);
            state.kit.current.set(new Kit(plugin, match, names));
            if (plugin != null) {
                state.hitDelay.forgetReplaced();
            }
            if (names.length == 1) {
                // With no knockback name of its own, the kit may come with the same fork profile as the last one.
                state.kit.endedForkName = null;
            }
            hasHadKit = true;
            players.noteProfileChange(state);
        }
    }

    @Override
    public void endMatch(Object match) {
        players.all().forEach(state -> endIf(state, kit -> match != null && kit.match == match));
    }

    @Override
    public void endFor(Player player) {
        clear(player);
    }

    @Override
    public void endAllOf(String plugin) {
        players.all().forEach(state -> endIf(state, kit -> plugin.equals(kit.plugin)));
    }

    /** Whether kits can come from somewhere else than a practice plugin that we know. */
    public boolean hasOtherSource() {
        return hasHadKit || Forks.hasProfiles();
    }

    public void addNames(PlayerState state, Facts facts) {
        Kit kit = state.kit.current.get();
        for (int i = 0; kit != null && i < kit.names.length; i++) {
            facts.add(Facts.KIT, kit.names[i]);
        }
        facts.add(Facts.KIT, forkNameOf(state));
    }

    /** Returns whether there was one. */
    boolean clear(Player player) {
        PlayerState state = players.find(player);
        return state != null && endIf(state, kit -> true);
    }

    /** Null for none. */
    String nameOf(PlayerState state) {
        Kit kit = state.kit.current.get();
        return kit != null && kit.names.length > 0 ? kit.names[0] : forkNameOf(state);
    }

    /** The kit that the API or the command gave. */
    Optional<String> setByHand(PlayerState state) {
        return Optional.ofNullable(state.kit.current.get()).filter(kit -> kit.plugin == null).map(kit -> kit.names[0]);
    }

    private String forkNameOf(PlayerState state) {
        String name = forks.profileNameOf(state.player);
        Slot slot = state.kit;
        if (slot.endedForkName != null && !slot.endedForkName.equals(name)) {
            slot.endedForkName = null;
        }
        return slot.endedForkName == null ? name : null;
    }

    private boolean endIf(PlayerState state, Predicate<Kit> isEnding) {
        Kit kit = state.kit.current.get();
        if (kit == null || !isEnding.test(kit) || !state.kit.current.compareAndSet(kit, null)) {
            return false;
        }
        if (kit.plugin != null) {
            // Practice plugins leave the fork's profile on the player after the match.
            state.kit.endedForkName = forks.profileNameOf(state.player);
        }
        players.noteProfileChange(state);
        return true;
    }
}
