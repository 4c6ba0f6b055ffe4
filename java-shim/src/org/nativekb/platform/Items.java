package org.nativekb.platform;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;

/** Items by this server's own names for them. */
public final class Items {
    private static final Function<Object, Object> TYPE =
            Accessors.getter(Reflection.method(ItemStack.class, "getType"));

    private Items() {
    }

    public static String heldBy(LivingEntity entity) {
        EntityEquipment equipment = entity.getEquipment();
        ItemStack item = equipment == null ? null : equipment.getItemInHand();
        return item == null ? "AIR" : String.valueOf(TYPE.apply(item));
    }

    /** Empty if the server does not list them. */
    public static List<String> all() {
        Class<?> type = Reflection.type("org.bukkit.Material");
        Object[] materials = type == null ? null : type.getEnumConstants();
        return materials == null ? Collections.emptyList() : Arrays.stream(materials).map(String::valueOf)
                .filter(name -> !name.startsWith("LEGACY_")).collect(Collectors.toList());
    }
}
