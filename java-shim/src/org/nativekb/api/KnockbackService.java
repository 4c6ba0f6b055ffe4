package org.nativekb.api;

import java.util.List;
import java.util.Optional;
import org.bukkit.entity.Player;

/**
 * Gives players knockback profiles and kits. It is meant for kit, duel and minigame plugins.
 *
 * <p>Get it from Bukkit with {@code getServer().getServicesManager().load(KnockbackService.class)}. That returns null
 * if NativeKB is not enabled, or if its native library did not load. Get it again if NativeKB is disabled and enabled.
 *
 * <p>A hit uses the victim's profile. The first of these that applies chooses it: the victim's assignment, a rule, an
 * arena, the default profile.
 *
 * <p>All methods may be called from any thread.
 */
public interface KnockbackService {
    /**
     * Lists the names of all profiles.
     *
     * @return the profiles in knockback.yml, then the built-in ones
     */
    List<String> getProfiles();

    /**
     * Assigns a profile to a player. It applies from the next hit on them, in every world and arena, until {@link
     * #clear} is called or they leave the server. It replaces an earlier assignment, and survives the server's /reload.
     *
     * <p>If the profile is later removed from knockback.yml, the rules and arenas apply until it is added again.
     *
     * @param player the player who takes the hits; nothing happens if they have left the server
     * @param profile the profile's name, in any letter case
     * @throws IllegalArgumentException if there is no such profile
     */
    void assign(Player player, String profile);

    /**
     * Removes a player's assigned profile, so that the rules and arenas apply again.
     *
     * @param player any player
     * @return true if they had an assigned profile
     */
    boolean clear(Player player);

    /**
     * Gets the profile that {@link #assign} or /kb assign gave to a player.
     *
     * @param player any player
     * @return the profile's name, or empty if none is assigned
     */
    Optional<String> getAssignment(Player player);

    /**
     * Sets a player's kit, which {@code kit} rules in knockback.yml can match. It lasts until it is cleared or
     * replaced, or they leave the server. It does not change the player's items.
     *
     * @param player the player who takes the hits; nothing happens if they have left the server
     * @param kit any name; rules ignore its letter case and colour codes
     */
    void setKit(Player player, String kit);

    /**
     * Removes a player's kit, whether {@link #setKit}, /kb kit or a practice plugin set it.
     *
     * @param player any player
     * @return true if they had such a kit
     */
    boolean clearKit(Player player);

    /**
     * Gets a player's kit.
     *
     * @param player any player
     * @return the name from {@link #setKit}, /kb kit, a practice plugin or the fork's own knockback profile; empty if
     *     they have none
     */
    Optional<String> getKit(Player player);

    /**
     * Gets the profile that a hit on a player would use now. There is no attacker, so rules with {@code item} do not
     * match.
     *
     * <p>Potion effects, permissions, WorldGuard regions and placeholders can only be read on the player's thread. A
     * call from another thread uses the values that were read for the previous call.
     *
     * @param player the player who would take the hit
     * @return the profile, and why it applies
     */
    AppliedProfile getAppliedProfile(Player player);
}
