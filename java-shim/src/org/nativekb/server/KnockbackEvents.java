package org.nativekb.server;

import io.papermc.paper.event.entity.EntityPushedByEntityAttackEvent;
import java.util.function.Function;
import org.bukkit.entity.Entity;
import org.bukkit.event.Cancellable;
import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.EntityKnockbackByEntityEvent;
import org.bukkit.event.entity.EntityKnockbackEvent;
import org.bukkit.util.Vector;

/** One of the events that some servers fire for each push. They all read alike through this. */
public abstract class KnockbackEvents {
    public enum Cause {
        ATTACK, SWEEP, EXPLOSION,
        /** Punch, a hoglin's throw or a mace's wave. */
        PUSH,
        OTHER
    }

    private AroundListener<EntityEvent> listener;

    /** From 1.20.4; null before. It comes before Paper's. */
    public static KnockbackEvents bukkits() {
        return Api.HAS_BUKKITS_KNOCKBACK_EVENT ? new Bukkits() : null;
    }

    /** From 1.20.6; null elsewhere. Only it comes for Punch and for a hoglin's throw. */
    public static KnockbackEvents papers() {
        return Api.HAS_PAPERS_KNOCKBACK_EVENT ? new Papers() : null;
    }

    /** That of Paper from 1.12.2, and of SportPaper; null elsewhere. It does not come for every push. */
    public static KnockbackEvents old() {
        if (Api.links(() -> org.github.paperspigot.event.entity.EntityKnockbackByEntityEvent.class)) {
            return new SportPapers();
        }
        return Api.links(() -> com.destroystokyo.paper.event.entity.EntityKnockbackByEntityEvent.class)
                ? new OldPapers() : null;
    }

    /** As {@link Listeners#around}. */
    public final void listen(Server server, Function<EntityEvent, Runnable> before) {
        listener = server.listeners.around(EntityEvent.class, handlers(),
                event -> isOwn(event) ? before.apply(event) : null,
                event -> AroundListener.stateOf(((Cancellable) event).isCancelled(), resultOf(event)));
    }

    public final AroundListener<EntityEvent> listener() {
        return listener;
    }

    /** Null for a push that no entity gave. */
    public abstract Entity sourceOf(EntityEvent event);

    /** An event without causes is for attacks. */
    public Cause causeOf(EntityEvent event) {
        return Cause.ATTACK;
    }

    /** The velocity that the victim will have after this push. */
    public Vector resultOf(EntityEvent event) {
        return event.getEntity().getVelocity().add(changeIn(event));
    }

    public void setResult(EntityEvent event, Vector result) {
        setChange(event, result.clone().subtract(event.getEntity().getVelocity()));
    }

    abstract HandlerList handlers();

    abstract Vector changeIn(EntityEvent event);

    void setChange(EntityEvent event, Vector change) {
        changeIn(event).copy(change);
    }

    /** Paper's old event shares its listeners with another. */
    boolean isOwn(EntityEvent event) {
        return true;
    }

    private static final class Bukkits extends KnockbackEvents {
        @Override
        public Entity sourceOf(EntityEvent event) {
            return event instanceof EntityKnockbackByEntityEvent
                    ? ((EntityKnockbackByEntityEvent) event).getSourceEntity() : null;
        }

        @Override
        public Cause causeOf(EntityEvent event) {
            EntityKnockbackEvent.KnockbackCause cause = ((EntityKnockbackEvent) event).getCause();
            return cause == EntityKnockbackEvent.KnockbackCause.ENTITY_ATTACK ? Cause.ATTACK
                    : cause == EntityKnockbackEvent.KnockbackCause.SWEEP_ATTACK ? Cause.SWEEP
                    : cause == EntityKnockbackEvent.KnockbackCause.EXPLOSION ? Cause.EXPLOSION : Cause.OTHER;
        }

        @Override
        public Vector resultOf(EntityEvent event) {
            return ((EntityKnockbackEvent) event).getFinalKnockback();
        }

        @Override
        public void setResult(EntityEvent event, Vector result) {
            ((EntityKnockbackEvent) event).setFinalKnockback(result);
        }

        @Override
        HandlerList handlers() {
            return EntityKnockbackEvent.getHandlerList();
        }

        @Override
        Vector changeIn(EntityEvent event) {
            return resultOf(event).subtract(event.getEntity().getVelocity());
        }
    }

    private static final class Papers extends KnockbackEvents {
        @Override
        public Entity sourceOf(EntityEvent event) {
            return event instanceof EntityPushedByEntityAttackEvent
                    ? ((EntityPushedByEntityAttackEvent) event).getPushedBy() : null;
        }

        @Override
        public Cause causeOf(EntityEvent event) {
            io.papermc.paper.event.entity.EntityKnockbackEvent.Cause cause = own(event).getCause();
            return cause == io.papermc.paper.event.entity.EntityKnockbackEvent.Cause.ENTITY_ATTACK ? Cause.ATTACK
                    : cause == io.papermc.paper.event.entity.EntityKnockbackEvent.Cause.SWEEP_ATTACK ? Cause.SWEEP
                    : cause == io.papermc.paper.event.entity.EntityKnockbackEvent.Cause.EXPLOSION ? Cause.EXPLOSION
                    : cause == io.papermc.paper.event.entity.EntityKnockbackEvent.Cause.PUSH ? Cause.PUSH : Cause.OTHER;
        }

        @Override
        HandlerList handlers() {
            return io.papermc.paper.event.entity.EntityKnockbackEvent.getHandlerList();
        }

        @Override
        Vector changeIn(EntityEvent event) {
            return own(event).getKnockback();
        }

        @Override
        void setChange(EntityEvent event, Vector change) {
            own(event).setKnockback(change);
        }

        private static io.papermc.paper.event.entity.EntityKnockbackEvent own(EntityEvent event) {
            return (io.papermc.paper.event.entity.EntityKnockbackEvent) event;
        }
    }

    private static final class OldPapers extends KnockbackEvents {
        @Override
        public Entity sourceOf(EntityEvent event) {
            return ((com.destroystokyo.paper.event.entity.EntityKnockbackByEntityEvent) event).getHitBy();
        }

        @Override
        HandlerList handlers() {
            return com.destroystokyo.paper.event.entity.EntityKnockbackByEntityEvent.getHandlerList();
        }

        @Override
        Vector changeIn(EntityEvent event) {
            return ((com.destroystokyo.paper.event.entity.EntityKnockbackByEntityEvent) event).getAcceleration();
        }

        @Override
        boolean isOwn(EntityEvent event) {
            return event instanceof com.destroystokyo.paper.event.entity.EntityKnockbackByEntityEvent;
        }
    }

    private static final class SportPapers extends KnockbackEvents {
        @Override
        public Entity sourceOf(EntityEvent event) {
            return ((org.github.paperspigot.event.entity.EntityKnockbackByEntityEvent) event).getHitBy();
        }

        @Override
        HandlerList handlers() {
            return org.github.paperspigot.event.entity.EntityKnockbackByEntityEvent.getHandlerList();
        }

        @Override
        Vector changeIn(EntityEvent event) {
            return ((org.github.paperspigot.event.entity.EntityKnockbackByEntityEvent) event).getAcceleration();
        }
    }
}
