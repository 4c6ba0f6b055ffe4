package org.nativekb.combat;

import java.util.List;
import java.util.Optional;
import org.bukkit.Location;
import org.bukkit.entity.Player;
import org.nativekb.api.AppliedProfile;
import org.nativekb.api.KnockbackService;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Profile;
import org.nativekb.bridge.RefusedException;

final class Assignments implements KnockbackService {
    private final Context context;
    private final Roster roster;

    Assignments(Context context, Roster roster) {
        this.context = context;
        this.roster = roster;
    }

    @Override
    public List<String> getProfiles() {
        try (Configuration config = context.config.open()) {
            return config.reports().profileNames();
        }
    }

    @Override
    public void assign(Player player, String name) {
        Profile profile;
        try (Configuration config = context.config.open()) {
            profile = config.profile(name);
        } catch (RefusedException refusal) {
            throw new IllegalArgumentException(refusal.getMessage(), refusal);
        }
        // Admitted here too, since another plugin's join listener may run before ours.
        if (player.isOnline()) {
            roster.admit(player).assigned = profile.name;
        }
        if (profile.watchesAttacks) {
            roster.startWatchingAttacks();
        }
        if (profile.lookAhead > 0) {
            context.ping.setNeeded(true);
        }
    }

    @Override
    public boolean clear(Player player) {
        Fighter fighter = context.fighters.of(player);
        boolean hadOne = fighter != null && fighter.assigned != null;
        if (hadOne) {
            fighter.assigned = null;
        }
        return hadOne;
    }

    @Override
    public Optional<String> getAssignment(Player player) {
        return Optional.ofNullable(context.fighters.assignmentOf(player));
    }

    @Override
    public AppliedProfile getAppliedProfile(Player player) {
        try (Configuration config = context.config.open()) {
            Location at = player.getLocation();
            Choice choice = config.choose(at.getWorld().getName(), context.fighters.assignmentOf(player), at.getX(),
                    at.getY(), at.getZ());
            return new AppliedProfile(choice.profile.name, choice.rule);
        }
    }
}
