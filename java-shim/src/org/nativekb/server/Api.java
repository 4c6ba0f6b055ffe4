package org.nativekb.server;

import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.bukkit.ServerTickManager;
import org.bukkit.World;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.block.Block;
import org.bukkit.block.data.Waterlogged;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.AbstractArrow;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.entity.EntityKnockbackEvent;
import org.bukkit.event.entity.ProjectileHitEvent;

/** Which of the newer public members this server has. A reference links only where its class or method exists. */
public final class Api {
    public static final boolean HAS_SPIGOT = links(() -> (Consumer<Player>) Player::spigot);
    public static final boolean HAS_ARMOUR_STANDS = links(() -> ArmorStand.class);
    public static final boolean HAS_UNSAVED_ENTITIES = links(() -> (BiConsumer<Entity, Boolean>) Entity::setPersistent);
    public static final boolean HAS_HIT_ENTITY =
            links(() -> (Consumer<ProjectileHitEvent>) ProjectileHitEvent::getHitEntity);
    public static final boolean HAS_CHARGE = links(() -> (Consumer<Player>) Player::getAttackCooldown);
    public static final boolean HAS_PING = links(() -> (Consumer<Player>) Player::getPing);
    public static final boolean HAS_WORLD_KEYS = links(() -> (Consumer<World>) World::getKey);
    public static final boolean HAS_SHAPES = links(() -> (Consumer<Block>) Block::getCollisionShape);
    public static final boolean HAS_BLOCK_DATA = links(() -> Waterlogged.class);
    public static final boolean HAS_TICK_RATE = links(() -> ServerTickManager.class);
    public static final boolean HAS_DAMAGE_SOURCES = links(() -> DamageSource.class);
    public static final boolean HAS_ABSTRACT_ARROW = links(() -> AbstractArrow.class);
    public static final boolean HAS_BOW_OF_ARROW = links(() -> (Consumer<AbstractArrow>) AbstractArrow::getWeapon);
    public static final boolean HAS_HURT_ANIMATION =
            links(() -> (BiConsumer<Player, Float>) Player::playHurtAnimation);
    public static final boolean HAS_BUKKITS_KNOCKBACK_EVENT = links(() -> EntityKnockbackEvent.class);

    // Only Paper has these.
    public static final boolean HAS_PAPERS_KNOCKBACK_EVENT =
            links(() -> io.papermc.paper.event.entity.EntityKnockbackEvent.class);
    public static final boolean HAS_ATTACK_EVENT = links(() -> PrePlayerAttackEntityEvent.class);
    public static final boolean HAS_LEFT_SHOOTER =
            links(() -> (BiConsumer<Projectile, Boolean>) Projectile::setHasLeftShooter);
    public static final boolean HAS_UNSAVED_MODIFIERS =
            links(() -> (BiConsumer<AttributeInstance, AttributeModifier>) AttributeInstance::addTransientModifier);

    private Api() {
    }

    public static boolean links(Supplier<Object> reference) {
        return orNull(reference) != null;
    }

    /** For a constant that was renamed. Null if the server has it under neither name. */
    public static Object either(Supplier<Object> newer, Supplier<Object> older) {
        Object found = orNull(newer);
        return found == null ? orNull(older) : found;
    }

    /** Null if the reference does not link. */
    public static Object orNull(Supplier<Object> reference) {
        try {
            return reference.get();
        } catch (LinkageError absent) {
            return null;
        }
    }
}
