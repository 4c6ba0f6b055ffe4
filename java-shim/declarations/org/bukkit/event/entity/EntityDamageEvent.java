package org.bukkit.event.entity;

import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.nativekb.declarations.Since;

public class EntityDamageEvent extends EntityEvent implements Cancellable {
    private static final HandlerList HANDLERS = new HandlerList();

    private boolean cancelled;
    private double damage = 1;
    private double blocking;
    private final DamageCause cause;

    public EntityDamageEvent(Entity entity, DamageCause cause) {
        super(entity);
        this.cause = cause;
    }

    public DamageCause getCause() {
        return cause;
    }

    public final double getDamage() {
        return damage;
    }

    public void setDamage(double damage) {
        this.damage = damage;
    }

    public double getDamage(DamageModifier modifier) {
        return blocking;
    }

    public void setDamage(DamageModifier modifier, double share) {
        blocking = share;
    }

    public enum DamageModifier {
        BLOCKING
    }

    public enum DamageCause {
        ENTITY_ATTACK, PROJECTILE, ENTITY_EXPLOSION, THORNS, FALL, FIRE_TICK, BLOCK_EXPLOSION, ENTITY_SWEEP_ATTACK,
        LAVA, CUSTOM
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    @Override
    public boolean isCancelled() {
        return cancelled;
    }

    @Override
    public void setCancelled(boolean cancelled) {
        this.cancelled = cancelled;
    }

    @Since(spigot = "1.20.5")
    public DamageSource getDamageSource() {
        throw new UnsupportedOperationException();
    }
}
