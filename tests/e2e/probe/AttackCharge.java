package e2e.probe;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import org.bukkit.Material;
import org.bukkit.entity.Player;

/**
 * The counter behind the attack charge. The API can only empty it, and waiting for it would outlast a victim's
 * no-damage window. Its name differs in each version, so it is found by trial.
 */
final class AttackCharge {
    /** From 1.9. */
    static final boolean EXISTS = Material.getMaterial("SHIELD") != null;

    /** Longer than the slowest weapon takes to charge. */
    private static final int RESTED_TICKS = 100;

    private static Field counter;

    private AttackCharge() {
    }

    static void fill(Player player) {
        if (EXISTS) {
            Reflect.write(counter(player), Reflect.call(player, "getHandle"), RESTED_TICKS);
        }
    }

    /** The ticks since the charge was last emptied. */
    static int ticks(Player player) {
        return EXISTS ? (Integer) Reflect.read(counter(player), Reflect.call(player, "getHandle")) : RESTED_TICKS;
    }

    private static Field counter(Player player) {
        if (counter == null) {
            Class<?> living = Reflect.parent(Reflect.call(player, "getHandle"), "EntityLiving", "LivingEntity");
            counter = Arrays.stream(living.getDeclaredFields())
                    .filter(field -> field.getType() == int.class && !Modifier.isStatic(field.getModifiers()))
                    .filter(field -> chargeWith(player, field, 0) < chargeWith(player, field, RESTED_TICKS))
                    .findFirst().orElseThrow(() -> new IllegalStateException("No field holds the attack charge"));
        }
        return counter;
    }

    private static double chargeWith(Player player, Field field, int ticks) {
        Object handle = Reflect.call(player, "getHandle");
        Object before = Reflect.read(field, handle);
        Reflect.write(field, handle, ticks);
        double charge = Reflect.has(player, "getAttackCooldown") ? (Float) Reflect.call(player, "getAttackCooldown")
                : chargeWithoutApi(handle);
        Reflect.write(field, handle, before);
        return charge;
    }

    /** The game's own method takes a part of a tick, and returns the charge. */
    private static double chargeWithoutApi(Object handle) {
        return Arrays.stream(Reflect.parent(handle, "EntityHuman").getDeclaredMethods())
                .filter(method -> method.getReturnType() == float.class
                        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {float.class}))
                .mapToDouble(method -> (Float) Reflect.invoke(method, handle, 0f)).sum();
    }
}
