package org.nativekb.server;

import org.bukkit.SoundCategory;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;
import org.nativekb.hit.Attack;

/** From 1.9 the game does nothing to a player for a snowball, egg, pearl or rod. These are the ways around that. */
public final class HarmlessHits {
    private static final double TOKEN_DAMAGE = 1e-4;
    private static final double USUAL_STRENGTH = 0.4;

    private final Server server;

    HarmlessHits(Server server) {
        this.server = server;
    }

    /**
     * On Paper from 1.21: starts the no-damage window, shows the hit, and has the server push with its knockback
     * events. It does nothing for a hit that needs none of that, or where the window cannot be started.
     */
    public void pushByCall(Push push) {
        if (!server.version.canPushHarmlessly || !lacksDamage(push.attack, push.damage)) {
            return;
        }
        Player victim = push.attack.player.player;
        if (server.entities.setNoDamageTicks(victim, victim.getMaximumNoDamageTicks())) {
            Vector flight = push.attack.source.getVelocity();
            victim.setLastDamage(0);
            flinch(victim, -flight.getX(), -flight.getZ());
            victim.getWorld().playSound(victim.getLocation(), "entity.player.hurt", SoundCategory.PLAYERS, 1, 1);
            victim.knockback(USUAL_STRENGTH, -flight.getX(), -flight.getZ());
        }
    }

    /** At the end of its damage event: whether this hit starts no window, for lack of damage. */
    boolean willBeIgnored(Attack attack, EntityDamageEvent event) {
        return lacksDamage(attack, event) && !(server.version.canPushHarmlessly && attack.isCovered);
    }

    /** Whether the server has dropped this hit for doing no damage. A hit that it takes starts the timer. */
    public boolean wasIgnored(Push push) {
        if (server.version.canPushHarmlessly || !lacksDamage(push.attack, push.damage)) {
            return false;
        }
        LivingEntity victim = push.attack.victim;
        int timer = victim.getMaximumNoDamageTicks() - push.attack.age();
        return timer > 0 ? server.entities.noDamageTicks(victim) != timer
                : !server.internals.velocityFlag.isSet(victim);
    }

    /**
     * Elsewhere the hit is given a tiny amount, before other plugins see its damage. That counts as an attack, so it
     * needs a value in the profile.
     */
    void addTokenDamage(Attack attack, EntityDamageEvent event) {
        if (!server.version.canPushHarmlessly && lacksDamage(attack, event)
                && attack.choice.profile.hasValueFor(attack.kind)) {
            event.setDamage(TOKEN_DAMAGE);
            // The server has already decided that the hit is not blocked, so this damage would push through a shield.
            if (server.entities.isShielded(event, attack.player.player)) {
                event.setDamage(0);
            }
        }
    }

    /** Shows a hit that came from this direction, where the server can. */
    void flinch(Player victim, double fromX, double fromZ) {
        if (Api.HAS_HURT_ANIMATION) {
            // The API counts from the victim's front, and the angle of a vector from their left.
            float angle = (float) Math.toDegrees(Math.atan2(fromZ, fromX));
            victim.playHurtAnimation(angle - victim.getLocation().getYaw() - 90);
        }
    }

    private boolean lacksDamage(Attack attack, EntityDamageEvent event) {
        return attack.isHarmless() && server.version.hasModernCombat && attack.player != null && event.getDamage() == 0;
    }
}
