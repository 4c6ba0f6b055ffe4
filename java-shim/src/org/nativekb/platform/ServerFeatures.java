package org.nativekb.platform;

import java.lang.reflect.Method;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.ProjectileHitEvent;

/** What differs between versions of the game. A difference is found by what the API has, wherever that shows it. */
public final class ServerFeatures {
    /** 1.9 or later. Some forks of 1.8 have newer classes, but none has newer items. */
    public static final boolean IS_MODERN = hasItem("SHIELD");

    /** From 1.14 a projectile's or a mob's push goes out in the next tick, after a step of the server's physics. */
    public static final boolean SENDS_NEXT_TICK = hasItem("CROSSBOW");

    /** From 1.16 resistance shrinks a push; before, it is a chance to skip one. */
    public static final boolean RESISTANCE_SCALES = hasItem("NETHERITE_HELMET");

    /** Spigot 1.21 fires a damage event before it knows whether the no-damage window stops the hit. Paper does not. */
    private static final boolean FIRES_FOR_EVERY_ATTEMPT = hasItem("MUSIC_DISC_CREATOR")
            && Reflection.type("io.papermc.paper.event.entity.EntityKnockbackEvent") == null;

    private static final double USUAL_TICK_MS = 50;
    private static final Method HIT_ENTITY = Reflection.method(ProjectileHitEvent.class, "getHitEntity");
    private static final Method GLIDING = Reflection.method(LivingEntity.class, "isGliding");
    private static final Method TICK_MANAGER = Reflection.method(Server.class, "getServerTickManager");
    private static final Method TICK_RATE = Reflection.method("org.bukkit.ServerTickManager", "getTickRate");

    private ServerFeatures() {
    }

    /** Before 1.8.8, a server that finds its velocity event changed sends the velocity that the event began with. */
    public static boolean misreadsVelocityEvent(Server server) {
        return server.getBukkitVersion().matches("1\\.(7\\.\\d+|8(\\.[0-7])?)-.*");
    }

    /** From 1.8 a click's push is sent inside the attack. */
    public static boolean sendsClicksAtOnce(Server server) {
        return !server.getBukkitVersion().startsWith("1.7.");
    }

    /** For damage inside the no-damage window: whether the server will drop it, as it is no stronger than the last. */
    public static boolean isStoppedByWindow(EntityDamageEvent event, LivingEntity victim) {
        return FIRES_FOR_EVERY_ATTEMPT && (float) event.getDamage() <= (float) victim.getLastDamage();
    }

    /** Whether the player flies, glides or rides. */
    public static boolean isCarried(Player player) {
        return player.isFlying() || player.isInsideVehicle()
                || GLIDING != null && (Boolean) Reflection.call(GLIDING, player);
    }

    /** From 1.11. */
    public static boolean tellsWhatIsHit() {
        return HIT_ENTITY != null;
    }

    /** Null for a block. */
    public static Entity entityHit(ProjectileHitEvent event) {
        return (Entity) Reflection.call(HIT_ENTITY, event);
    }

    /** The /tick command can change it. */
    public static double tickMilliseconds(Server server) {
        return TICK_MANAGER == null || TICK_RATE == null ? USUAL_TICK_MS
                : 1000.0 / (Float) Reflection.call(TICK_RATE, Reflection.call(TICK_MANAGER, server));
    }

    /** A mace's wave has an event on Paper from 1.21.5, and on its last builds of 1.21.4. */
    public static boolean mayLackWaveEvent() {
        return hasItem("MACE") && !(hasItem("WILDFLOWERS") && KnockbackEvents.paper() != null);
    }

    private static boolean hasItem(String name) {
        return Reflection.constant("org.bukkit.Material", name) != null;
    }
}
