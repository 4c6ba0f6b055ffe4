package org.nativekb;

import static org.nativekb.Trace.value;
import static org.nativekb.Trace.vector;

import io.papermc.paper.event.entity.EntityKnockbackEvent.Cause;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.entity.EntityType;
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
import org.nativekb.modern.Arrow;
import org.nativekb.modern.FamilyGame;

/** Fires the events that Paper 1.21.4 fired in one scenario. The tracker's are left to the host. */
final class ModernTrace {
    final Map<String, Mob> cast = new HashMap<>();

    private final Host host;
    private final Trace trace;
    private Mob source;
    private String tickOfClick;

    ModernTrace(Host host, Bot attacker, Bot victim, Trace trace) {
        this.host = host;
        this.trace = trace;
        cast.putAll(Map.of("Att", attacker, "Vic", victim, "Third", host.join(0), "zombie", new Mob(), "arrow",
                new Arrow(attacker, trace.title.contains("Punch II") ? 2 : 0)));
        Map.of("trident", EntityType.TRIDENT, "snowball", EntityType.SNOWBALL, "wind_charge", EntityType.WIND_CHARGE,
                "tnt", EntityType.PRIMED_TNT).forEach((name, type) -> cast.put(name, new Shot(type, attacker)));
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

    void replay() {
        boolean isByPlayer = trace.lines.stream().anyMatch(line -> line.matches("0 (PrePlayerAttack|call) .*"));
        for (int i = 0; i < trace.lines.size(); i++) {
            String line = trace.lines.get(i);
            String next = i + 1 < trace.lines.size() ? trace.lines.get(i + 1) : "";
            host.run(Integer.parseInt(line.split(" ")[0]) - host.tick);
            if (isByPlayer) {
                host.amongPackets(() -> play(line, next));
            } else {
                host.amongEntities(() -> play(line, next));
            }
        }
        host.run(5);
    }

    private void play(String line, String next) {
        String[] words = line.split("[ >]");
        Mob subject = cast.get(words[2]);
        switch (words[1]) {
            case "PrePlayerAttack" -> click(words, line, next);
            case "ProjectileHit" -> host.events.fire(new ProjectileHitEvent((Shot) subject, cast.get(words[3])));
            case "Damage" -> damage(words, line, next);
            case "Knockback" -> ((FamilyGame) host.game).pushWithEvents(subject, source, Cause.valueOf(words[3]),
                    trace.pushesToLose > 0 ? new Vector(0, 0, 0) : vector(line, "getKnockback"));
            case "Velocity" -> {
                if (words[0].equals(tickOfClick) && host.game.sendVelocity((Bot) subject, vector(line, "event"))) {
                    subject.velocity = vector(line, "event");
                }
            }
            case "call" -> cast.get("Vic").setVelocity(new Vector(0, 1, 0));
            default -> { }
        }
    }

    private void click(String[] words, String line, String next) {
        Bot attacker = (Bot) cast.get(words[2]);
        tickOfClick = words[0];
        attacker.charge = Float.parseFloat(value(line, "charge"));
        attacker.knockbackLevel = trace.title.contains("Knockback I") ? 1 : 0;
        attacker.sprinting = next.contains("sprint=1");
        host.events.fire(new PlayerToggleSprintEvent(attacker, attacker.sprinting));
        host.events.fire(new PrePlayerAttackEntityEvent(attacker, cast.get(words[3])));
    }

    private void damage(String[] words, String line, String next) {
        Mob hurt = cast.get(words[3]);
        boolean isBlocked = line.contains("BLOCKING");
        source = cast.get(words[2]);
        hurt.game = host.game;
        hurt.resistance = line.contains("resistance=") ? Double.parseDouble(value(line, "resistance")) : 0;
        hurt.velocity = vector(line, "getVelocity");
        if (hurt instanceof Bot player) {
            player.blocking = isBlocked;
        }
        placeSource(hurt, line, next);
        EntityDamageEvent event = new EntityDamageByEntityEvent(hurt, DamageCause.valueOf(words[4]), source);
        event.setDamage(Double.parseDouble(value(line, "damage")));
        event.setDamage(EntityDamageEvent.DamageModifier.BLOCKING, isBlocked ? -event.getDamage() : 0);
        event.setCancelled(line.contains(" cancelled "));
        if (host.game.fire(hurt, event) && event.getDamage() > 0 && !isBlocked && hurt.getNoDamageTicks() == 0) {
            hurt.getHandle().setHitTimer(hurt.maximumNoDamageTicks);
            hurt.getHandle().velocityChanged = true;
        }
    }

    /** The traces give no places, but the first push points from the attacker to the victim. */
    private void placeSource(Mob hurt, String line, String next) {
        boolean pointsAway = next.contains("ENTITY_ATTACK getKnockback") && hurt.resistance < 1;
        Vector away = pointsAway && !(source instanceof Shot) ? vector(next, "getKnockback") : new Vector(0, 0, 0.4);
        source.x = hurt.x - 5 * away.getX();
        source.z = hurt.z - 5 * away.getZ();
        if (line.contains("projectileVelocity")) {
            source.velocity = vector(line, "projectileVelocity");
        }
    }
}
