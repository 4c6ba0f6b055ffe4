package org.bukkit.inventory;

import org.nativekb.declarations.Since;

@Since(spigot = "1.20.5")
public final class EquipmentSlotGroup {
    public static final EquipmentSlotGroup ANY = new EquipmentSlotGroup();

    private EquipmentSlotGroup() {
    }
}
