package e2e.probe;

import io.papermc.paper.event.entity.EntityKnockbackEvent;
import java.lang.reflect.Field;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.craftbukkit.entity.CraftPlayer;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Arrow;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.inventory.ItemStack;

/** What Paper and Folia share. */
abstract class Modern implements Platform {
    /** Longer than the slowest weapon takes to charge. */
    private static final int RESTED_TICKS = 100;

    @Override
    public boolean isTicking(Player player) {
        return player.isTicking();
    }

    /** The API can only empty the charge, and waiting for it would outlast a victim's no-damage window. */
    @Override
    public void recharge(Player player) {
        try {
            Field rest = net.minecraft.world.entity.LivingEntity.class.getDeclaredField("attackStrengthTicker");
            rest.setAccessible(true);
            rest.setInt(((CraftPlayer) player).getHandle(), RESTED_TICKS);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This server keeps the attack charge elsewhere", e);
        }
    }

    @Override
    public ItemStack resistantItem() {
        NamespacedKey key = NamespacedKey.fromString("probe:resistance");
        AttributeModifier full = new AttributeModifier(key, 1, AttributeModifier.Operation.ADD_NUMBER);
        ItemStack stick = new ItemStack(Material.STICK);
        stick.editMeta(meta -> meta.addAttributeModifier(Attribute.KNOCKBACK_RESISTANCE, full));
        return stick;
    }

    @Override
    public void setPunch(Arrow arrow, int level) {
        ItemStack bow = new ItemStack(Material.BOW);
        bow.addUnsafeEnchantment(Enchantment.PUNCH, level);
        arrow.setWeapon(bow);
    }

    @Override
    public void keepStill(LivingEntity mob) {
        ((Mob) mob).setAware(false);
    }

    @Override
    public void root(LivingEntity mob) {
        mob.getAttribute(Attribute.MOVEMENT_SPEED).setBaseValue(0);
    }

    @Override
    public Class<? extends Event> knockbackEvent() {
        return EntityKnockbackEvent.class;
    }
}
