package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.nativekb.Trace.value;
import static org.nativekb.Trace.vector;

import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.bukkit.util.Vector;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

/** Fires the events that Paper 1.21.4 fired in one scenario. */
final class ModernTrace {
    final ModernCast cast;

    /** As the last damage event ended. */
    double damage;

    private final Host host;
    private final Trace trace;
    private Vector unroundedPush;

    ModernTrace(Host host, Trace trace) {
        this.host = host;
        this.trace = trace;
        cast = new ModernCast(host);
    }

    /** Those that a velocity event sent. A mace sends its bystanders theirs with no event. */
    static List<String> recordedPackets(Trace trace) {
        List<String> packets = new ArrayList<>();
        for (int i = 1; i < trace.lines.size(); i++) {
            if (trace.lines.get(i - 1).contains(" Velocity Vic ")) {
                packets.add(trace.lines.get(i).split("PACKET velocity Vic ")[1].replace(' ', ','));
            }
        }
        return packets;
    }

    List<String> replay() {
        for (int i = 0; i < trace.lines.size(); i++) {
            String line = trace.lines.get(i);
            String[] words = line.split("[ >]");
            host.run(Integer.parseInt(words[0]) - host.tick);
            switch (words[1]) {
                case "PrePlayerAttack" -> click(words, line, i + 1 < trace.lines.size() ? trace.lines.get(i + 1) : "");
                case "ProjectileHit" -> host.events.fire(
                        new ProjectileHitEvent((Shot) cast.get(words[2]), cast.get(words[3])));
                case "Damage" -> damage(words, line, i + 1 < trace.lines.size() ? trace.lines.get(i + 1) : "");
                case "Knockback" -> cast.get(words[2]).velocity = sum(cast.get(words[2]).velocity, line);
                case "Velocity" -> send(cast.player(words[2]), line);
                default -> { }
            }
        }
        host.run(5);
        return cast.player("Vic").packets;
    }

    private void click(String[] words, String line, String next) {
        Bot attacker = cast.player(words[2]);
        attacker.charge = Float.parseFloat(value(line, "charge"));
        attacker.knockbackLevel = trace.title.contains("Knockback I") ? 1 : 0;
        attacker.sprinting = next.contains("sprint=1");
        host.events.fire(new PlayerToggleSprintEvent(attacker, attacker.sprinting));
        host.events.fire(new PrePlayerAttackEntityEvent(attacker, cast.get(words[3])));
    }

    private void damage(String[] words, String line, String next) {
        Mob source = cast.get(words[2]);
        Mob hurt = cast.get(words[3]);
        hurt.noDamageTicks = Integer.parseInt(value(line, "noDamageTicks"));
        hurt.resistance = line.contains("resistance=") ? Double.parseDouble(value(line, "resistance")) : 0;
        Vector atMonitor = vector(line, "getVelocity");
        hurt.velocity = atMonitor;
        if (trace.title.contains("inside the damage event")) {
            hurt.velocity = Mob.AT_REST;
            host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> hurt.velocity = atMonitor);
        }
        if (hurt instanceof Bot player) {
            player.blocking = line.contains("BLOCKING");
        }
        place(source, hurt, line, next);
        EntityDamageEvent event = new EntityDamageByEntityEvent(hurt, DamageCause.valueOf(words[4]), source);
        event.setDamage(Double.parseDouble(value(line, "damage")));
        event.setCancelled(line.contains(" cancelled "));
        damage = host.events.fire(event).getDamage();
        if (!event.isCancelled() && damage > 0 && hurt.noDamageTicks == 0) {
            hurt.noDamageTicks = 20;
        }
    }

    /** The traces give no places, but the first push points from the attacker to the victim. */
    private void place(Mob source, Mob hurt, String line, String next) {
        boolean pointsAway = next.contains("ENTITY_ATTACK getKnockback") && hurt.resistance < 1;
        Vector away = pointsAway && !(source instanceof Shot) ? vector(next, "getKnockback") : new Vector(0, 0, 0.4);
        source.x = hurt.x - 5 * away.getX();
        source.z = hurt.z - 5 * away.getZ();
        if (source instanceof Shot shot && line.contains("projectileVelocity")) {
            shot.velocity = vector(line, "projectileVelocity");
            shot.punch = line.contains("weaponPunch=2") ? 2 : 0;
            away = shot.velocity;
        }
        boolean isDeferred = List.of("arrow", "trident", "mob-attacker").stream().anyMatch(trace.title::startsWith);
        unroundedPush = isDeferred ? afterOneStep(away, source instanceof Shot shot ? shot.punch : 0) : null;
    }

    /** A late velocity is known by its value, for which four decimals are too few. */
    private static Vector afterOneStep(Vector direction, int punch) {
        double push = (0.4f + punch * 0.6) / Math.hypot(direction.getX(), direction.getZ());
        double x = Math.abs(direction.getX() * push) < 0.003 ? 0 : direction.getX() * push;
        double y = Mob.AT_REST.getY() / 2 + 0.4f + (punch > 0 ? 0.1 : 0);
        return new Vector(x * (0.6f * 0.91f), (y - 0.08) * 0.98f, direction.getZ() * push * (0.6f * 0.91f));
    }

    private void send(Bot player, String line) {
        Vector recorded = vector(line, "getVelocity");
        player.velocity = unroundedPush == null ? recorded : unroundedPush;
        assertEquals(recorded.getX(), player.velocity.getX(), 1e-4);
        assertEquals(recorded.getY(), player.velocity.getY(), 1e-4);
        assertEquals(recorded.getZ(), player.velocity.getZ(), 1e-4);
        host.game.sendVelocity(player, unroundedPush == null ? vector(line, "event") : unroundedPush);
    }

    private static Vector sum(Vector velocity, String line) {
        Vector push = vector(line, "getKnockback");
        return new Vector(velocity.getX() + push.getX(), Math.round((velocity.getY() + push.getY()) * 1e4) / 1e4,
                velocity.getZ() + push.getZ());
    }
}
