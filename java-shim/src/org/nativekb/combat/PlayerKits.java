package org.nativekb.combat;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Facts;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.integration.Kits;
import org.nativekb.platform.ForkProfiles;

/** Each player's kit: the one that was set last, by a practice plugin, the API or a command. */
public final class PlayerKits implements Kits {
    static final class Kit {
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

    private final VictimRegistry victims;
    private final Doctor doctor;
    private volatile Consumer<PlayerState> onChange = state -> { };
    private volatile boolean hasHadKit;

    PlayerKits(VictimRegistry victims, Doctor doctor) {
        this.victims = victims;
        this.doctor = doctor;
    }

    @Override
    public void start(Player player, String plugin, Object match, String... names) {
        if (VictimRegistry.isPresent(player)) {
            PlayerState state = victims.addPlayer(player);
            state.kit.set(new Kit(plugin, match, names));
            if (plugin != null) {
                state.hitDelay.forgetReplaced();
            }
            if (names.length == 1) {
                // With no knockback name of its own, the kit may come with the same fork profile as the last one.
                state.endedForkName = null;
            }
            hasHadKit = true;
            onChange.accept(state);
        }
    }

    @Override
    public void endMatch(Object match) {
        victims.players().forEach(state -> endIf(state, kit -> match != null && kit.match == match));
    }

    @Override
    public void endFor(Player player) {
        clear(player);
    }

    @Override
    public void endAllOf(String plugin) {
        victims.players().forEach(state -> endIf(state, kit -> plugin.equals(kit.plugin)));
    }

    void whenChanged(Consumer<PlayerState> listener) {
        onChange = listener;
    }

    /** Returns whether there was one. */
    boolean clear(Player player) {
        PlayerState state = victims.findPlayer(player);
        return state != null && endIf(state, kit -> true);
    }

    /** Whether kits can come from somewhere else than a practice plugin that we know. */
    boolean hasOtherSource() {
        return hasHadKit || ForkProfiles.exist();
    }

    /** Null for none. */
    String nameOf(PlayerState state) {
        Kit kit = state.kit.get();
        return kit != null && kit.names.length > 0 ? kit.names[0] : forkNameOf(state);
    }

    void addNames(PlayerState state, Facts facts) {
        Kit kit = state.kit.get();
        for (int i = 0; kit != null && i < kit.names.length; i++) {
            facts.add(Facts.KIT, kit.names[i]);
        }
        facts.add(Facts.KIT, forkNameOf(state));
    }

    private String forkNameOf(PlayerState state) {
        String name = forkProfileOf(state.player);
        if (state.endedForkName != null && !state.endedForkName.equals(name)) {
            state.endedForkName = null;
        }
        return state.endedForkName == null ? name : null;
    }

    private String forkProfileOf(Player player) {
        try {
            return ForkProfiles.nameFor(player);
        } catch (RuntimeException | LinkageError failure) {
            doctor.warn("fork profiles", "NativeKB cannot read this server's own knockback profiles, so 'kit' rules "
                    + "cannot match their names. Everything else works.");
            return null;
        }
    }

    private boolean endIf(PlayerState state, Predicate<Kit> isEnding) {
        Kit kit = state.kit.get();
        if (kit == null || !isEnding.test(kit) || !state.kit.compareAndSet(kit, null)) {
            return false;
        }
        if (kit.plugin != null) {
            // Practice plugins leave the fork's profile on the player after the match.
            state.endedForkName = forkProfileOf(state.player);
        }
        onChange.accept(state);
        return true;
    }
}
