package org.nativekb;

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

    private final Host host;
    private final Trace trace;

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
            boolean isSentByTracker = "Velocity".equals(words[1]) && Integer.parseInt(words[0]) > host.tick;
            int packets = cast.player("Vic").packets.size();
            host.run(Integer.parseInt(words[0]) - host.tick);
            if (isSentByTracker && cast.player("Vic").packets.size() > packets) {
                // A task gave the victim a velocity, and the host's own tracker has sent that in place of this one.
                continue;
            }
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
        event.setDamage(EntityDamageEvent.DamageModifier.BLOCKING, line.contains("BLOCKING") ? -1 : 0);
        event.setCancelled(line.contains(" cancelled "));
        if (host.game.fire(hurt, event) && event.getDamage() > 0 && hurt.noDamageTicks == 0) {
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
        }
    }

    private void send(Bot player, String line) {
        player.velocity = vector(line, "getVelocity");
        host.game.sendVelocity(player, vector(line, "event"));
    }

    private static Vector sum(Vector velocity, String line) {
        Vector push = vector(line, "getKnockback");
        return new Vector(velocity.getX() + push.getX(), Math.round((velocity.getY() + push.getY()) * 1e4) / 1e4,
                velocity.getZ() + push.getZ());
    }
}
