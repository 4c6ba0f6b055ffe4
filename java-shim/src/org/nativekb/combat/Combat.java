package org.nativekb.combat;

import java.util.Optional;
import java.util.function.Consumer;
import org.bukkit.Server;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.bukkit.plugin.Plugin;
import org.nativekb.api.KnockbackService;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Engine;
import org.nativekb.config.LiveConfig;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.platform.Scheduler;

/** Wires the takeover of hits to the server's events. */
public final class Combat implements Listener, AutoCloseable {
    private final Context context;
    private final VelocityListener velocities;
    private final DamageListener damage;
    private final Roster roster;

    public Combat(Plugin plugin, Engine engine, LiveConfig config, Scheduler scheduler, Consumer<HitReport> recorder) {
        context = new Context(plugin, engine, config, scheduler);
        Takeover takeover = new Takeover(context, recorder);
        velocities = new VelocityListener(context, takeover);
        damage = new DamageListener(context, takeover, velocities);
        roster = new Roster(context, takeover, this::ensureOrder);
    }

    public void start() {
        Server server = context.plugin.getServer();
        server.getPluginManager().registerEvents(this, context.plugin);
        ensureOrder();
        roster.start();
        server.getOnlinePlayers().forEach(player -> roster.admit(player).sprint.readFromServer());
        context.config.whenChanged(roster::onConfigChange);
        roster.onConfigChange();
        if (context.game.isModern() && !context.game.tellsWhatIsHit()) {
            context.plugin.getLogger().warning("'rod-horizontal' and 'rod-vertical' cannot work on this server, which "
                    + "does not say what a hook hits. Every other key applies.");
        }
    }

    public KnockbackService service() {
        return new Assignments(context, roster);
    }

    public Optional<HitReport> lastHitOn(Player player) {
        return Optional.ofNullable(context.fighters.of(player)).map(fighter -> fighter.lastHit);
    }

    @Override
    public void close() {
        roster.stop();
    }

    @EventHandler(priority = EventPriority.LOWEST)
    public void onJoin(PlayerJoinEvent event) {
        roster.admit(event.getPlayer());
    }

    @EventHandler(priority = EventPriority.MONITOR)
    public void onQuit(PlayerQuitEvent event) {
        Fighter fighter = context.fighters.of(event.getPlayer());
        if (fighter != null) {
            roster.dismiss(fighter);
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onToggleSprint(PlayerToggleSprintEvent event) {
        Fighter fighter = context.fighters.of(event.getPlayer());
        if (fighter != null) {
            fighter.sprint.onPacket(context.engine, event.isSprinting());
        }
    }

    /** It comes between the damage and the velocity event, and its listeners may push. */
    @EventHandler(priority = EventPriority.MONITOR)
    public void onDeath(PlayerDeathEvent event) {
        Fighter victim = context.isOnServerThread() ? context.fighters.of(event.getEntity()) : null;
        if (victim != null && victim.incoming != null) {
            victim.incoming.otherPluginsRan();
        }
    }

    @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
    public void onProjectileHit(ProjectileHitEvent event) {
        Projectile hook = event.getEntity();
        if (!context.game.isModern() || !context.game.tellsWhatIsHit()
                || Source.kindOf(hook, DamageCause.PROJECTILE) != AttackKind.ROD) {
            return;
        }
        Entity hit = context.game.entityHit(event);
        Object angler = hook.getShooter();
        // To an armour stand, the damage call would be a player's blow, which can break it.
        boolean canBePushed = hit instanceof LivingEntity && !"ARMOR_STAND".equals(hit.getType().name());
        if (canBePushed && angler instanceof Entity && angler != hit
                && context.scheduler.owns((Entity) angler)
                && context.profileOf((LivingEntity) hit).covers(AttackKind.ROD, !(hit instanceof Player))) {
            damage.strikeWithHook(hook, (Entity) angler, (LivingEntity) hit);
        }
    }

    private void ensureOrder() {
        damage.order.ensure();
        velocities.order.ensure();
    }
}
