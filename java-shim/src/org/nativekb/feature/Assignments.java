package org.nativekb.feature;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.bukkit.entity.Player;
import org.nativekb.api.AppliedProfile;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Profile;
import org.nativekb.config.LiveConfig;
import org.nativekb.hit.FeaturesInUse;
import org.nativekb.hit.PlayerState;
import org.nativekb.hit.Players;
import org.nativekb.hit.ProfileChooser;

/** What the API's service does. It is also behind /kb assign and our placeholders. From any thread. */
public class Assignments {
    /**
     * Assignments, and kits that no match will end, outlast the server's /reload. Only what the JVM holds outlives the
     * plugin's classes. A player who has left in the meantime comes back with another entity id.
     */
    private static final String KEPT = "nativekb.kept.";

    private final LiveConfig config;
    private final Players players;
    private final ProfileChooser chooser;
    private final FeaturesInUse features;
    private final PlayerKits kits;

    public Assignments(LiveConfig config, Players players, ProfileChooser chooser, FeaturesInUse features,
            PlayerKits kits) {
        this.config = config;
        this.players = players;
        this.chooser = chooser;
        this.features = features;
        this.kits = kits;
    }

    public List<String> getProfiles() {
        try (Configuration view = config.open()) {
            return view.reports().profileNames();
        }
    }

    public void assign(Player player, String name) {
        Profile profile;
        try (Configuration view = config.open()) {
            profile = view.profile(name);
        } catch (InvalidInputException invalid) {
            throw new IllegalArgumentException(invalid.getMessage(), invalid);
        }
        if (Players.isPresent(player)) {
            PlayerState state = players.add(player);
            state.assigned = profile.name;
            features.add(profile);
            players.noteProfileChange(state);
        }
    }

    public boolean clear(Player player) {
        PlayerState state = players.find(player);
        boolean hadOne = state != null && state.assigned != null;
        if (hadOne) {
            state.assigned = null;
            players.noteProfileChange(state);
        }
        return hadOne;
    }

    public Optional<String> getAssignment(Player player) {
        return Optional.ofNullable(players.find(player)).map(state -> state.assigned);
    }

    public void setKit(Player player, String kit) {
        kits.start(player, null, null, Objects.requireNonNull(kit, "kit"));
    }

    public boolean clearKit(Player player) {
        return kits.clear(player);
    }

    public Optional<String> getKit(Player player) {
        return Optional.ofNullable(players.find(player)).map(kits::nameOf);
    }

    public AppliedProfile getAppliedProfile(Player player) {
        Choice choice = chooser.chooseAt(player.getLocation(), players.find(player));
        return new AppliedProfile(choice.profile.name, choice.rule);
    }

    /** The value of %nativekb_NAME%, or null. */
    public String placeholderOf(Player player, String name) {
        if ("kit".equalsIgnoreCase(name)) {
            return getKit(player).orElse("");
        }
        Choice choice = chooser.chooseAt(player.getLocation(), players.find(player));
        switch (name.toLowerCase(Locale.ROOT)) {
            case "profile":
                return choice.profile.name;
            case "rule":
                return choice.rule;
            default:
                try (Configuration view = config.open()) {
                    return view.reports().valueOf(choice.profile.name, name);
                }
        }
    }

    /** As the plugin stops. */
    public void keepForReload() {
        for (PlayerState state : players.all()) {
            Optional.ofNullable(state.assigned).ifPresent(name -> System.setProperty(keyOf(state, "profile"), name));
            kits.setByHand(state).ifPresent(name -> System.setProperty(keyOf(state, "kit"), name));
        }
    }

    /** As it starts. */
    public void restoreAfterReload() {
        for (PlayerState state : players.all()) {
            state.assigned = System.getProperty(keyOf(state, "profile"));
            Optional.ofNullable(System.getProperty(keyOf(state, "kit"))).ifPresent(kit -> setKit(state.player, kit));
        }
        System.getProperties().stringPropertyNames().stream().filter(key -> key.startsWith(KEPT))
                .forEach(System::clearProperty);
    }

    private static String keyOf(PlayerState state, String what) {
        return KEPT + state.player.getEntityId() + "." + what;
    }
}
