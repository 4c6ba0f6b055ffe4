package org.bukkit.attribute;

public interface AttributeInstance {
    double getValue();

    void addModifier(AttributeModifier modifier);

    void addTransientModifier(AttributeModifier modifier);

    void removeModifier(AttributeModifier modifier);
}
