package org.bukkit.attribute;

import java.nio.charset.StandardCharsets;
import java.util.UUID;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.EquipmentSlotGroup;
import org.nativekb.declarations.Since;

@Since(spigot = "1.9")
public class AttributeModifier {
    public enum Operation {
        ADD_NUMBER, ADD_SCALAR, MULTIPLY_SCALAR_1
    }

    private final UUID id;
    private final double amount;

    public AttributeModifier(UUID id, String name, double amount, Operation operation) {
        this.id = id;
        this.amount = amount;
    }

    @Since(spigot = "1.21")
    public AttributeModifier(NamespacedKey key, double amount, Operation operation, EquipmentSlotGroup slots) {
        this(UUID.nameUUIDFromBytes(key.toString().getBytes(StandardCharsets.UTF_8)), "", amount, operation);
    }

    public UUID getUniqueId() {
        return id;
    }

    public double getAmount() {
        return amount;
    }
}
