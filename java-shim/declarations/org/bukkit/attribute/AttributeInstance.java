package org.bukkit.attribute;

import org.nativekb.declarations.Since;

@Since(spigot = "1.9")
public interface AttributeInstance {
    double getValue();

    void addModifier(AttributeModifier modifier);

    @Since(paper = "1.20.4")
    void addTransientModifier(AttributeModifier modifier);

    void removeModifier(AttributeModifier modifier);
}
