package org.nativekb.platform;

import java.lang.reflect.Method;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.player.PlayerFishEvent;

/** What only some servers let a plugin do to an arrow or a fishing hook. */
public final class Projectiles {
    private static final Method LEAVE_SHOOTER = Reflection.method(Projectile.class, "setHasLeftShooter", boolean.class);

    /** Its return type differs by version. */
    private static final Method HOOK = Reflection.method(PlayerFishEvent.class, "getHook");

    /** Servers older than Paper's knockback event fail if the hook lets go inside the event. */
    private static final Method SET_HOOKED = KnockbackEvents.paper() == null ? null
            : Reflection.method("org.bukkit.entity.FishHook", "setHookedEntity", Entity.class);
    private static final NamedMethod DIE = new NamedMethod("die");

    private Projectiles() {
    }

    /** From 1.14 an arrow cannot hit its shooter until it has once been clear of them. */
    public static boolean sparesShooter() {
        return ServerFeatures.SENDS_NEXT_TICK;
    }

    public static boolean canAllowShooter() {
        return LEAVE_SHOOTER != null;
    }

    public static void allowHittingShooter(Entity arrow) {
        Reflection.call(LEAVE_SHOOTER, arrow, true);
    }

    /** Brings the hook in, without whoever is on it. */
    public static void reelInEmpty(PlayerFishEvent event) {
        Entity hook = (Entity) Reflection.call(HOOK, event);
        if (SET_HOOKED != null) {
            Reflection.call(SET_HOOKED, hook, (Object) null);
            return;
        }
        event.setCancelled(true);
        // On 1.8 the API's removal alone leaves the rod stuck.
        DIE.callIfPresent(Handles.of(hook));
        hook.remove();
    }
}
