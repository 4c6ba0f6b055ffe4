package org.nativekb.platform;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;

/** The parts of a hit that does no damage. The modern game leaves them out for a player. */
public final class HarmlessHits {
    private static final String SOURCE = "org.bukkit.damage.DamageSource";
    private static final Object THROWN = Reflection.constant("org.bukkit.damage.DamageType", "THROWN");
    private static final Method BUILDER =
            Reflection.method(SOURCE, "builder", Reflection.type("org.bukkit.damage.DamageType"));
    private static final Method DIRECT = Reflection.method(SOURCE + "$Builder", "withDirectEntity", Entity.class);
    private static final Method CAUSING = Reflection.method(SOURCE + "$Builder", "withCausingEntity", Entity.class);
    private static final Method BUILD = Reflection.method(SOURCE + "$Builder", "build");
    private static final Method DAMAGE =
            Reflection.method(LivingEntity.class, "damage", double.class, Reflection.type(SOURCE));

    private static final Method KNOCKBACK =
            Reflection.method(LivingEntity.class, "knockback", double.class, double.class, double.class);
    private static final Method ANIMATE = Reflection.method(LivingEntity.class, "playHurtAnimation", float.class);
    private static final Object PLAYER_SOUNDS = Reflection.constant("org.bukkit.SoundCategory", "PLAYERS");
    private static final Method PLAY_SOUND = Reflection.method(World.class, "playSound", Location.class, String.class,
            Reflection.type("org.bukkit.SoundCategory"), float.class, float.class);

    /** Before 1.21.4 the API's setter also makes a player invulnerable for that long. */
    private static final Field TIMER = HitTimer.MOVED != null ? HitTimer.MOVED
            : Reflection.anyField("net.minecraft.world.entity.Entity", "invulnerableTime");
    private static final boolean IS_1_21 = Reflection.constant("org.bukkit.Material", "MUSIC_DISC_CREATOR") != null;
    private static final double USUAL_STRENGTH = 0.4;

    private HarmlessHits() {
    }

    /** From 1.20.4, damage can be said to come from any projectile. */
    public static boolean canNameProjectile() {
        return THROWN != null && BUILDER != null && DAMAGE != null;
    }

    /** On Paper from 1.21, which does nothing to a player for zero damage. */
    public static boolean canPush() {
        return IS_1_21 && KNOCKBACK != null && ANIMATE != null && PLAY_SOUND != null && TIMER != null;
    }

    /** Deals no damage, as a snowball does, so that protection plugins, PvP rules and the window all apply. */
    public static void damage(Player victim, Entity projectile, Entity thrower) {
        Object builder = Reflection.call(DIRECT, Reflection.call(BUILDER, null, THROWN), projectile);
        Object source = Reflection.call(BUILD, Reflection.call(CAUSING, builder, thrower));
        // Some versions empty the charge of any player who causes damage.
        int charge = thrower instanceof Player ? AttackCharge.ticksOf((Player) thrower) : 0;
        Reflection.call(DAMAGE, victim, 0.0, source);
        if (thrower instanceof Player) {
            AttackCharge.setTicks((Player) thrower, charge);
        }
    }

    /** Starts the no-damage window, shows the hit, and has the server push with its knockback events. */
    public static void push(Player victim, Entity projectile) {
        Object handle = Handles.of(victim);
        if (handle != null) {
            Reflection.write(TIMER, handle, victim.getMaximumNoDamageTicks());
        }
        victim.setLastDamage(0);
        Location at = victim.getLocation();
        double backX = -projectile.getVelocity().getX();
        double backZ = -projectile.getVelocity().getZ();
        flinch(victim, backX, backZ);
        Reflection.call(PLAY_SOUND, at.getWorld(), at, "entity.player.hurt", PLAYER_SOUNDS, 1f, 1f);
        Reflection.call(KNOCKBACK, victim, USUAL_STRENGTH, backX, backZ);
    }

    /** Shows a hit that came from this direction, where the server can. */
    public static void flinch(Player victim, double fromX, double fromZ) {
        if (ANIMATE != null) {
            // The API counts from the victim's front, and the angle of a vector from their left.
            float angle = (float) Math.toDegrees(Math.atan2(fromZ, fromX));
            Reflection.call(ANIMATE, victim, angle - victim.getLocation().getYaw() - 90);
        }
    }
}
