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
     * Gives a player a profile from the next hit on them, wherever they are, until it is cleared or they leave. It
     * survives the server's /reload. While knockback.yml has no profile of that name, the rules and arenas decide.
     *
     * @param player the victim; nothing happens if they are offline
     * @param profile its name, in any letter case
     * @throws IllegalArgumentException if there is no such profile; the message names the nearest
     */
    void assign(Player player, String profile);

    /**
     * Removes a player's assignment, so that the rules and arenas decide again.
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
     * Tells the rules in knockback.yml which kit a player has, until it is cleared or replaced, or they leave.
     *
     * @param player the victim; nothing happens if they are offline
     * @param kit any name; letter case and colour codes make no difference
     */
    void setKit(Player player, String kit);

    /**
     * Ends a player's kit, whoever set it.
     *
     * @param player anyone
     * @return whether they had one
     */
    boolean clearKit(Player player);

    /**
     * Reads a kit.
     *
     * @param player anyone
     * @return the name that {@link #setKit}, a practice plugin or the fork gave, if they have a kit
     */
    Optional<String> getKit(Player player);

    /**
     * Says what a hit on a player would get now. A rule that asks for the attacker's item does not match. On another
     * thread than the player's, their effects, permissions, regions and placeholders are those of the call before.
     *
     * @param player the victim
     * @return the profile, from their assignment, a rule or their place
     */
    AppliedProfile getAppliedProfile(Player player);
}
