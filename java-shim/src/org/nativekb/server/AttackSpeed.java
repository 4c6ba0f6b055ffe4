package org.nativekb.server;

import java.util.UUID;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Player;
import org.bukkit.inventory.EquipmentSlotGroup;

/** Takes the attack cooldown away, with an attribute modifier that the server never saves. From 1.9. */
public final class AttackSpeed {
    private static final double BONUS = 1000;

    /** No item gives this much, and no effect takes the bonus down to it. */
    private static final double WITH_BONUS = 100;
    private static final UUID ID = UUID.fromString("6b7e1c52-9a0d-4f33-8c1e-4e6174697665");

    private final Server server;
    private final Attribute speed =
            (Attribute) Api.either(() -> Attribute.ATTACK_SPEED, () -> Attribute.GENERIC_ATTACK_SPEED);

    /** From 1.21 a modifier has a key in place of an id. */
    private final AttributeModifier bonus = (AttributeModifier) Api.either(
            () -> new AttributeModifier(new NamespacedKey("nativekb", "attack_cooldown"), BONUS,
                    AttributeModifier.Operation.ADD_NUMBER, EquipmentSlotGroup.ANY),
            () -> new AttributeModifier(ID, "NativeKB attack-cooldown", BONUS, AttributeModifier.Operation.ADD_NUMBER));

    public AttackSpeed(Server server) {
        this.server = server;
    }

    /** False where the server is known to save every modifier. */
    public boolean canBeRaised() {
        return Api.HAS_UNSAVED_MODIFIERS || server.version.hasModifierFlag;
    }

    /** False if it could not be kept out of the player's saved data; nothing has changed then. */
    public boolean raise(Player player) {
        AttributeInstance instance = player.getAttribute(speed);
        if (instance.getValue() >= WITH_BONUS) {
            return true;
        }
        instance.removeModifier(bonus);
        if (Api.HAS_UNSAVED_MODIFIERS) {
            instance.addTransientModifier(bonus);
            return true;
        }
        instance.addModifier(bonus);
        boolean isUnsaved = server.internals.entities.keepUnsaved(player, ID);
        if (!isUnsaved) {
            restore(player);
        }
        return isUnsaved;
    }

    public void restore(Player player) {
        player.getAttribute(speed).removeModifier(bonus);
    }
}
