package org.nativekb.modern;

import java.util.function.DoubleSupplier;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.nativekb.host.Mob;
import org.nativekb.host.Modifiers;

/** One of a mob's attributes, as the API shows it. Every modifier adds its amount. */
public record MobAttribute(DoubleSupplier base, Modifiers modifiers) implements AttributeInstance {
    public static MobAttribute of(Mob mob, Attribute attribute) {
        return switch (attribute.name) {
            case "knockback_resistance" -> new MobAttribute(() -> mob.resistance, new Modifiers());
            case "attack_knockback" -> new MobAttribute(() -> mob.attackKnockback, new Modifiers());
            default -> new MobAttribute(() -> mob.attackSpeed, mob.attackSpeedModifiers);
        };
    }

    @Override
    public double getValue() {
        return base.getAsDouble() + modifiers.sum();
    }

    @Override
    public void addModifier(AttributeModifier modifier) {
        modifiers.add(modifier.getUniqueId(), modifier.getAmount(), true);
    }

    @Override
    public void addTransientModifier(AttributeModifier modifier) {
        modifiers.add(modifier.getUniqueId(), modifier.getAmount(), false);
    }

    @Override
    public void removeModifier(AttributeModifier modifier) {
        modifiers.remove(modifier.getUniqueId());
    }
}
