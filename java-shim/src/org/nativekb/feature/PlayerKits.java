package org.nativekb.feature;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Facts;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.integration.Kits;
import org.nativekb.server.Scheduler;
import org.nativekb.server.Server;
import org.nativekb.server.internals.Forks;

/** Each player's kit: the one that was set last, by a practice plugin, the API or a command. */
public final class PlayerKits implements Kits {
    /** One player's. */
    public static final class Slot {
        private final AtomicReference<Kit> current = new AtomicReference<>();
        /** The fork's profile that a match left on the player, which no longer counts as a kit. */
        private volatile String endedForkName;
        /** What a plugin answered last, or null. Only a new answer replaces a kit that was set since. */
        private volatile Kit answer;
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

        boolean isSameAs(Kit other) {
            return other != null && plugin.equals(other.plugin) && Arrays.equals(names, other.names);
        }
    }

    private final Players players;
    private final Forks forks;
    private final Scheduler scheduler;
    private final Map<String, Function<Player, String[]>> questions = new ConcurrentHashMap<>();
    private volatile boolean hasHadKit;

    public PlayerKits(Server server, Players players) {
        this.players = players;
        forks = server.internals.forks;
        scheduler = server.scheduler;
    }

    @Override
    public void start(Player player, String plugin, Object match, String... names) {
        if (Players.isPresent(player)) {
            give(players.add(player), new Kit(plugin, match, names));
        }
    }

    @Override
    public void endMatch(Object match) {
        players.all().forEach(state -> endIf(state, kit -> match != null && kit.match == match));
    }

    @Override
    public void keepAsking(String plugin, Function<Player, String[]> question) {
        questions.put(plugin, question);
    }

    @Override
    public void askNextTick(Player player) {
        if (player != null) {
            scheduler.nextTick(player, () -> {
                if (Players.isPresent(player)) {
                    ask(players.add(player));
                }
            }, () -> { });
        }
    }

    @Override
    public boolean hasAskedKit(Player player) {
        PlayerState state = players.find(player);
        return state != null && state.kit.answer != null;
    }

    @Override
    public void endAllOf(String plugin) {
        questions.remove(plugin);
        for (PlayerState state : players.all()) {
            Kit answer = state.kit.answer;
            if (answer != null && plugin.equals(answer.plugin)) {
                state.kit.answer = null;
            }
            endIf(state, kit -> plugin.equals(kit.plugin));
        }
    }

    /** Whether kits can come from somewhere else than a practice plugin that we know. */
    public boolean hasOtherSource() {
        return hasHadKit || Forks.hasProfiles();
    }

    public void addNames(PlayerState state, Facts facts) {
        ask(state);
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
        ask(state);
        Kit kit = state.kit.current.get();
        return kit != null && kit.names.length > 0 ? kit.names[0] : forkNameOf(state);
    }

    /** The kit that the API or the command gave. */
    Optional<String> setByHand(PlayerState state) {
        return Optional.ofNullable(state.kit.current.get()).filter(kit -> kit.plugin == null).map(kit -> kit.names[0]);
    }

    /** On another thread, the last answer stands. */
    private void ask(PlayerState state) {
        if (questions.isEmpty() || !scheduler.owns(state.player)) {
            return;
        }
        Kit last = state.kit.answer;
        Kit answer = firstAnswer(state.player);
        if (answer == null && last != null) {
            state.kit.answer = null;
            endIf(state, kit -> kit == last);
        } else if (answer != null && !answer.isSameAs(last)) {
            state.kit.answer = answer;
            give(state, answer);
        }
    }

    private Kit firstAnswer(Player player) {
        for (Map.Entry<String, Function<Player, String[]>> question : questions.entrySet()) {
            String[] names = question.getValue().apply(player);
            if (names != null) {
                return new Kit(question.getKey(), null, names);
            }
        }
        return null;
    }

    private void give(PlayerState state, Kit kit) {
        state.kit.current.set(kit);
        if (kit.names.length == 1) {
            // With no knockback name of its own, the kit may come with the same fork profile as the last one.
            state.kit.endedForkName = null;
        }
        hasHadKit = true;
        players.noteProfileChange(state);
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
