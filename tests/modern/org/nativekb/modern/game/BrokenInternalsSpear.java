package org.nativekb.modern.game;

import net.minecraft.server.v1_8_R3.Entity;
import org.nativekb.host.Bot;
import org.nativekb.host.Mob;

/**
 * The members of LivingEntity that a spear's jab needs, so that there is something to break. GameNames gives the nested
 * types their places. A stick has been made a spear, and its jab is a click.
 */
public interface BrokenInternalsSpear {
    enum EquipmentSlot {
        MAINHAND
    }

    interface Holder {
    }

    interface DataComponentType {
    }

    enum Attributes implements Holder {
        ATTACK_DAMAGE
    }

    enum DataComponents implements DataComponentType {
        PIERCING_WEAPON
    }

    record PiercingWeapon(boolean dealsKnockback, boolean dismounts) {
    }

    record ItemStack(String name) {
        public Object get(DataComponentType component) {
            return "STICK".equals(name) ? new PiercingWeapon(true, false) : null;
        }
    }

    /** The damage of a jab that came this way. */
    double JAB_DAMAGE = 3;

    Mob getBukkitEntity();

    default ItemStack getMainHandItem() {
        return new ItemStack(getBukkitEntity().heldItem);
    }

    default double getAttributeValue(Holder attribute) {
        return JAB_DAMAGE;
    }

    default boolean stabAttack(EquipmentSlot slot, Entity target, float damage, boolean hurts, boolean pushes,
            boolean dismounts) {
        Bot attacker = (Bot) getBukkitEntity();
        attacker.attackDamage = damage;
        attacker.attack(target.getBukkitEntity());
        return true;
    }
}
