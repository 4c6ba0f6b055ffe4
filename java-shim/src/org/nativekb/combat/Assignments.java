package org.nativekb.combat;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.bukkit.entity.Player;
import org.nativekb.api.AppliedProfile;
import org.nativekb.api.KnockbackService;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.bridge.Profile;

/** The implementation of the API's service. */
public final class Assignments implements KnockbackService {
    private final CombatServices services;
    private final PlayerLifecycle players;

    public Assignments(CombatServices services, PlayerLifecycle players) {
        this.services = services;
        this.players = players;
    }

    @Override
    public List<String> getProfiles() {
        try (Configuration config = services.config.open()) {
            return config.reports().profileNames();
        }
    }

    @Override
    public void assign(Player player, String name) {
        Profile profile;
        try (Configuration config = services.config.open()) {
            profile = config.profile(name);
        } catch (InvalidInputException invalid) {
            throw new IllegalArgumentException(invalid.getMessage(), invalid);
        }
        if (VictimRegistry.isPresent(player)) {
            PlayerState state = services.victims.addPlayer(player);
            state.assigned = profile.name;
            players.onAssignment(state, profile);
        }
    }

    @Override
    public boolean clear(Player player) {
        PlayerState state = services.victims.findPlayer(player);
        boolean hadOne = state != null && state.assigned != null;
        if (hadOne) {
            state.assigned = null;
            players.onAssignment(state, null);
        }
        return hadOne;
    }

    @Override
    public Optional<String> getAssignment(Player player) {
        return Optional.ofNullable(services.victims.findPlayer(player)).map(state -> state.assigned);
    }

    @Override
    public void setKit(Player player, String kit) {
        services.kits.start(player, null, null, Objects.requireNonNull(kit, "kit"));
    }

    @Override
    public boolean clearKit(Player player) {
        return services.kits.clear(player);
    }

    @Override
    public Optional<String> getKit(Player player) {
        return Optional.ofNullable(services.victims.findPlayer(player)).map(services.kits::nameOf);
    }

    @Override
    public AppliedProfile getAppliedProfile(Player player) {
        Choice choice = services.choiceAt(player.getLocation(), services.victims.findPlayer(player));
        return new AppliedProfile(choice.profile.name, choice.rule);
    }
}
