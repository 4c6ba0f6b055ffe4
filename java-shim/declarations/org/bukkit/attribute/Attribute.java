package org.bukkit.attribute;

import org.nativekb.declarations.Since;

/** An enum at first, and an interface from 1.21.3. Only its constants are used. */
@Since(spigot = "1.9")
public class Attribute {
    @Since(spigot = "1.9", until = "1.21.3")
    public static final Attribute GENERIC_KNOCKBACK_RESISTANCE = new Attribute("knockback_resistance");

    @Since(spigot = "1.16.5", until = "1.21.3")
    public static final Attribute GENERIC_ATTACK_KNOCKBACK = new Attribute("attack_knockback");

    @Since(spigot = "1.9", until = "1.21.3")
    public static final Attribute GENERIC_ATTACK_SPEED = new Attribute("attack_speed");

    @Since(spigot = "1.21.3")
    public static final Attribute KNOCKBACK_RESISTANCE = new Attribute("knockback_resistance");

    @Since(spigot = "1.21.3")
    public static final Attribute ATTACK_KNOCKBACK = new Attribute("attack_knockback");

    @Since(spigot = "1.21.3")
    public static final Attribute ATTACK_SPEED = new Attribute("attack_speed");

    /** Not Bukkit's: the stand-in host tells the constants apart by it. */
    public final String name;

    private Attribute(String name) {
        this.name = name;
    }
}
