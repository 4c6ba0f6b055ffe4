package org.nativekb.modern;

import io.papermc.paper.threadedregions.scheduler.AsyncScheduler;
import io.papermc.paper.threadedregions.scheduler.EntityScheduler;
import io.papermc.paper.threadedregions.scheduler.GlobalRegionScheduler;
import io.papermc.paper.threadedregions.scheduler.RegionScheduler;
import org.bukkit.Location;
import org.bukkit.SoundCategory;
import org.bukkit.World;
import org.bukkit.attribute.Attributable;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.damage.DamageSource;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Entity;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.nativekb.family.Feature;
import org.nativekb.host.Mob;

/** The members that the API has gained since 1.8. FamilyLoader makes each Bukkit type X implement ToX. */
public final class Additions {
    public interface ToServer {
        default GlobalRegionScheduler getGlobalRegionScheduler() {
            return RegionTasks.current.global;
        }

        default RegionScheduler getRegionScheduler() {
            return RegionTasks.current.region;
        }

        default AsyncScheduler getAsyncScheduler() {
            return RegionTasks.current::runNow;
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

    public interface ToLivingEntity extends Attributable {
        /** SportPaper's part of this API has no instance for resistance. */
        @Override
        default AttributeInstance getAttribute(Attribute attribute) {
            return Feature.GAME_1_9.isPresent() ? MobAttribute.of((Mob) this, attribute) : null;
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
        default void playSound(Location at, String sound, SoundCategory category, float volume, float pitch) {
        }
    }

    public interface ToEnchantment {
        Enchantment PUNCH = new Enchantment() { };
    }

    public interface ToEntityDamageEvent {
        default DamageSource getDamageSource() {
            Mob victim = (Mob) ((EntityDamageEvent) this).getEntity();
            return new DamageSource(victim.game instanceof FamilyGame game ? game.damageType : null, null);
        }
    }

    private Additions() {
    }
}
