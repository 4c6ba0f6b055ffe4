package org.nativekb.platform;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.function.ToDoubleFunction;
import org.bukkit.entity.Player;

/** The attack cooldown of 1.9 and later. */
public final class AttackCharge {
    private static final float FOR_SPRINT_HIT = 0.9f;
    private static final ToDoubleFunction<Object> FROM_API =
            Accessors.number(Reflection.method(Player.class, "getAttackCooldown"));
    private static final Field TICKS =
            Reflection.anyField("net.minecraft.world.entity.LivingEntity", "attackStrengthTicker");
    private static volatile Method fromInternals;

    private AttackCharge() {
    }

    /** Before 1.15.2 the charge is spent by the damage event, so it has to be read as the click arrives. */
    public static boolean isOnlyKnownAtClick() {
        return ServerFeatures.IS_MODERN && FROM_API == null;
    }

    /** Whether a click that has not been handled yet can be a sprint hit. */
    public static boolean isFullAtClick(Player attacker) {
        if (!isOnlyKnownAtClick()) {
            return isFullAtDamage(attacker);
        }
        Object handle = Handles.of(attacker);
        if (fromInternals == null && handle != null) {
            fromInternals = findGetter(handle.getClass());
        }
        return fromInternals == null || handle == null
                || (Float) Reflection.call(fromInternals, handle, 0.5f) > FOR_SPRINT_HIT;
    }

    /** True where it cannot be known. */
    public static boolean isFullAtDamage(Player attacker) {
        return !ServerFeatures.IS_MODERN || FROM_API == null || FROM_API.applyAsDouble(attacker) > FOR_SPRINT_HIT;
    }

    /** Only on servers with Mojang's names. */
    static boolean canBeSet() {
        return TICKS != null;
    }

    /** The ticks since the charge was emptied; 0 unless {@link #canBeSet}. */
    static int ticksOf(Player player) {
        Object handle = TICKS == null ? null : Handles.of(player);
        return handle == null ? 0 : (Integer) Reflection.read(TICKS, handle);
    }

    static void setTicks(Player player, int ticks) {
        Object handle = TICKS == null ? null : Handles.of(player);
        if (handle != null) {
            Reflection.write(TICKS, handle, ticks);
        }
    }

    /** Its name differs in every version, and no other method of that class has its types. */
    private static Method findGetter(Class<?> player) {
        for (Method method : player.getMethods()) {
            if ("EntityHuman".equals(method.getDeclaringClass().getSimpleName()) && method.getParameterCount() == 1
                    && method.getReturnType() == float.class && method.getParameterTypes()[0] == float.class) {
                return method;
            }
        }
        return null;
    }
}
