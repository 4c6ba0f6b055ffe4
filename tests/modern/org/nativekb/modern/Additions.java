package org.nativekb.modern;

import io.papermc.paper.threadedregions.scheduler.AsyncScheduler;
import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import org.bukkit.Location;
import org.bukkit.NamespacedKey;
import org.bukkit.ServerTickManager;
import org.bukkit.SoundCategory;
import org.bukkit.World;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.nativekb.host.Land;
import org.nativekb.host.Mob;

/** What the API's newer members do. FamilyLoader puts each method of ToX into the Bukkit type X. */
public final class Additions {
    public interface ToServer {
        default ServerTickManager getServerTickManager() {
            return FamilyGame.TICKS;
        }

        default GlobalRegionScheduler getGlobalRegionScheduler() {
            return RegionTasks.current.global;
        }

        default RegionScheduler getRegionScheduler() {
            return RegionTasks.current.region;
        }

        default AsyncScheduler getAsyncScheduler() {
            return RegionTasks.current.async;
        }

        default boolean isOwnedByCurrentRegion(Entity entity) {
            return RegionTasks.current.isInRegion();
        }

        default boolean isOwnedByCurrentRegion(World world, int chunkX, int chunkZ) {
            return RegionTasks.current.isInRegion();
        }
    }

    public interface ToEntity {
        default EntityScheduler getScheduler() {
            return RegionTasks.current.queueOf((Mob) this);
        }
    }

    public interface ToLivingEntity {
        default AttributeInstance getAttribute(Attribute attribute) {
            return MobAttribute.of((Mob) this, attribute);
        }

        default boolean isGliding() {
            return false;
        }

        default void damage(double amount, DamageSource source) {
            ((Mob) this).game.damage((Mob) this, (Mob) source.getDirectEntity(), DamageCause.PROJECTILE, amount);
        }

        default void knockback(double strength, double x, double z) {
            ((FamilyGame) ((Mob) this).game).callKnockback((Mob) this, x, z);
        }

        default void playHurtAnimation(float yaw) {
        }
    }

    public interface ToPlayer {
        /** Unlike a client's swing, it leaves the charge alone. */
        default void swingMainHand() {
        }
    }

    public interface ToProjectile {
        default void setHasLeftShooter(boolean hasLeft) {
            ((Arrow) (Mob) this).hasLeftShooter = hasLeft;
        }
    }

    public interface ToWorld {
        default NamespacedKey getKey() {
            String name = ((Land) (Object) this).getName();
            return new NamespacedKey("minecraft", "world".equals(name) ? "overworld" : name);
        }

        default void playSound(Location at, String sound, SoundCategory category, float volume, float pitch) {
        }
    }

    public interface ToEntityDamageEvent {
        default DamageSource getDamageSource() {
            Mob victim = (Mob) ((EntityDamageEvent) this).getEntity();
            return DamageSource.builder(victim.game instanceof FamilyGame game ? game.damageType : null).build();
        }
    }

    private Additions() {
    }
}
