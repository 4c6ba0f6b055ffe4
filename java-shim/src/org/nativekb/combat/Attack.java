package org.nativekb.combat;

import org.bukkit.Location;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Player;
import org.bukkit.inventory.ItemStack;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.ServerHit;
import org.nativekb.bridge.ServerHit.Delivery;

/** A player's hit on a player. Each input is read when the server reads it: before the damage event, or after. */
final class Attack {
    final Player attacker;

    private final Player victim;
    private final Vector velocityAtStart;
    private final int tick;
    private final int level;
    private final boolean sprinting;
    private final boolean sprintFlag;
    private boolean watched;
    private Location from;
    private Location at;
    private Vector previous;

    /** With {@code watched}, no other plugin has seen the damage event yet, and none will see it after us. */
    Attack(Player attacker, boolean sprintFlag, Player victim, boolean watched) {
        this.attacker = attacker;
        this.victim = victim;
        this.watched = watched;
        velocityAtStart = victim.getVelocity();
        tick = victim.getTicksLived();
        ItemStack weapon = attacker.getItemInHand();
        level = weapon == null ? 0 : weapon.getEnchantmentLevel(Enchantment.KNOCKBACK);
        sprinting = attacker.isSprinting();
        this.sprintFlag = sprintFlag;
    }

    void readAfterDamageEvent() {
        from = attacker.getLocation();
        at = victim.getLocation();
        previous = victim.getVelocity();
    }

    /** The velocity of the victim's profile, or null when the server's is to stay. */
    Vector replace(Configuration config, Delivery delivery, Vector outgoing) {
        ServerHit hit = config.hit();
        hit.setAttacker(from.getX(), from.getZ(), from.getYaw());
        hit.setStrength(level, sprinting, sprintFlag);
        hit.setVictim(at.getX(), at.getY(), at.getZ());
        hit.setPreviousVelocity(previous.getX(), previous.getY(), previous.getZ());
        hit.setOutgoingVelocity(delivery, outgoing.getX(), outgoing.getY(), outgoing.getZ());
        return config.takeOver(at.getWorld().getName())
                ? new Vector(hit.replacementX(), hit.replacementY(), hit.replacementZ()) : null;
    }

    void otherPluginsRan() {
        watched = false;
    }

    /**
     * Null when the velocity event is not this hit's. Inside an attack the event carries the velocity from before the
     * hit; from the entity tracker, which runs after the victim has aged a tick, it carries the player's.
     */
    Delivery deliveryOf(Vector inEvent, Vector onPlayer) {
        int age = victim.getTicksLived() - tick;
        if (Vectors.areSame(inEvent, onPlayer)) {
            return age == 0 || age == 1 ? Delivery.DEFERRED : null;
        }
        if (age != 0 || watched && !Vectors.areSame(inEvent, velocityAtStart)) {
            return null;
        }
        return watched ? Delivery.MELEE_WATCHED : Delivery.MELEE_UNWATCHED;
    }
}
