package org.bukkit.inventory;

public final class EquipmentSlotGroup {
    public static final EquipmentSlotGroup ANY = new EquipmentSlotGroup();

    private EquipmentSlotGroup() {
    }
}
