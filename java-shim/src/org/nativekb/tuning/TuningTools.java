package org.nativekb.tuning;

import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.Arc;
import org.nativekb.bridge.PushFigures;
import org.nativekb.bridge.Queries;
import org.nativekb.plugin.Combat;
import org.nativekb.server.ArmourStands;
import org.nativekb.server.Scheduler;
import org.nativekb.server.Server;

/**
 * Test hits, dummies, particle arcs and live hit reports. Thread-safe. Nothing here has a listener or a
 * task while nobody uses it.
 */
public final class TuningTools implements AutoCloseable {
    public final HitWatchers watchers;

    final Server server;
    final Scheduler scheduler;
    final Combat combat;

    private final PlayerTasks<TestRun> tests;
    private final PlayerTasks<ArcDrawing> drawings;
    private final PlayerTasks<Dummy> dummies;

    /** {@code showHit} puts a line on a player's action bar. */
    public TuningTools(Server server, Combat combat, BiConsumer<Player, String> showHit) {
        this.server = server;
        scheduler = server.scheduler;
        this.combat = combat;
        tests = new PlayerTasks<>(server, Collections.singletonList(server.listeners.prepare(EntityDamageEvent.class,
                EntityDamageEvent.getHandlerList(), EventPriority.LOWEST, this::cancelFallDamage)));
        drawings = new PlayerTasks<>(server, Collections.emptyList());
        dummies = new PlayerTasks<>(server, ArmourStands.protect(server.listeners, this::isDummy, this::hitDummy));
        watchers = new HitWatchers(this, showHit);
    }

    /** Who clicked or shot. Null if that was no player. */
    static Player responsiblePlayer(Entity damager) {
        Object source = damager instanceof Projectile ? ((Projectile) damager).getShooter() : damager;
        return source instanceof Player ? (Player) source : null;
    }

    /** Pushes the player along each arc in turn, away from where they look. */
    public void test(Player player, List<Arc> arcs, Consumer<String> output) {
        tests.start(player, new TestRun(server, player, arcs, output));
    }

    public void draw(Player player, List<Arc> arcs) {
        drawings.start(player, new ArcDrawing(player, arcs));
    }

    /** With {@code profile} null, each hit gets the profile that the owner would get from it. */
    public void placeDummy(Player owner, String profile, Consumer<String> output) {
        dummies.start(owner, new Dummy(this, owner, profile, output));
    }

    /** Returns whether they had one. */
    public boolean removeDummy(Player owner) {
        return dummies.stop(owner);
    }

    @Override
    public void close() {
        tests.stopAll();
        drawings.stopAll();
        dummies.stopAll();
    }

    PushFigures figuresOf(Vector velocity) {
        return Queries.figuresOf(velocity.getX(), velocity.getY(), velocity.getZ());
    }

    /** Folia rejects tasks while it stops, but it never saves a dummy either. */
    void remove(Entity stand) {
        if (scheduler.owns(stand)) {
            stand.remove();
        } else if (server.plugin.isEnabled()) {
            scheduler.soon(stand, stand::remove, () -> { });
        }
    }

    private void cancelFallDamage(EntityDamageEvent damage) {
        if (damage.getCause() == EntityDamageEvent.DamageCause.FALL && tests.has(damage.getEntity())) {
            damage.setCancelled(true);
        }
    }

    private boolean isDummy(Entity entity) {
        return !(entity instanceof Player) && dummies.all().stream().anyMatch(dummy -> dummy.is(entity));
    }

    private void hitDummy(EntityDamageEvent event) {
        for (Dummy dummy : dummies.all()) {
            if (event instanceof EntityDamageByEntityEvent && dummy.is(event.getEntity())) {
                dummy.onDamage((EntityDamageByEntityEvent) event);
            }
        }
    }
}
