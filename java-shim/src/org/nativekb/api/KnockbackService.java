package org.nativekb.api;

import java.util.List;
import java.util.Optional;
import org.bukkit.entity.Player;

/**
 * Profiles for kit and duel plugins. Get it with {@code getServer().getServicesManager().load(KnockbackService.class)},
 * which gives null if NativeKB's library did not load. Any thread may call it.
 */
public interface KnockbackService {
    /**
     * Lists the profiles.
     *
     * @return the names in knockback.yml, then the built-in ones
     */
    List<String> getProfiles();

    /**
     * Gives a player a profile from the next hit on them, wherever they are, until it is cleared or they leave. While
     * knockback.yml has no profile of that name, their place decides.
     *
     * @param player the victim; nothing happens if they are offline
     * @param profile its name, in any letter case
     * @throws IllegalArgumentException if there is no such profile; the message names the nearest
     */
    void assign(Player player, String profile);

    /**
     * Lets a player's place decide again.
     *
     * @param player anyone
     * @return whether they had an assignment
     */
    boolean clear(Player player);

    /**
     * Reads an assignment.
     *
     * @param player anyone
     * @return the name of the profile assigned to them, if one is
     */
    Optional<String> getAssignment(Player player);

    /**
     * Says what a hit on a player would get now.
     *
     * @param player the victim
     * @return the profile, from their assignment or their place
     */
    AppliedProfile getAppliedProfile(Player player);
}
