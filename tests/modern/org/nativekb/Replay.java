package org.nativekb;

import io.papermc.paper.event.entity.EntityKnockbackEvent.Cause;
import io.papermc.paper.event.player.PrePlayerAttackEntityEvent;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.damage.DamageType;
import org.bukkit.entity.EntityType;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.bukkit.util.Vector;
import org.nativekb.RecordedScene.Line;
import org.nativekb.family.Feature;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;
import org.nativekb.modern.Arrow;
import org.nativekb.modern.FamilyGame;

/**
 * Fires a recorded scene's events, each in its tick and phase. The tracker's are left to the host, since a plugin
 * changes when they come.
 */
final class Replay {
    private static final int TICKS_AFTER = 4;
    private static final Vector GOLEM_LIFT = new Vector(0, 0.4f, 0);

    final Map<String, Mob> cast = new HashMap<>();

    /** The server's pushes come to nothing, so that only the plugin can give the recorded ones. */
    boolean losesPushes;

    private final Host host;
    private final FamilyGame game;
    private final RecordedScene scene;
    private Vector beforeHit;

    Replay(Host host, Bot attacker, Bot victim, RecordedScene scene) {
        this.host = host;
        this.scene = scene;
        game = (FamilyGame) host.game;
        // For a scene with no damage event to say where the victim is.
        moveTo(victim, new Vector(8.5, 4, 8.5));
        cast.putAll(Map.of("Attacker", attacker, "Victim", victim));
    }

    void run() {
        int start = host.tick;
        for (Line line : scene.lines()) {
            host.run(Math.max(0, start + line.tick() - host.tick));
            switch (line.phase()) {
                case "packets" -> host.amongPackets(() -> play(line));
                case "tasks" -> host.getScheduler().runTask(null, () -> play(line));
                case "entities" -> host.amongEntities(() -> play(line));
                default -> { }
            }
        }
        host.run(TICKS_AFTER);
    }

    private void play(Line line) {
        Mob subject = find(line.subject());
        switch (line.event()) {
            case "Sprint" -> host.events.fire(new PlayerToggleSprintEvent((Bot) subject, line.flag("starts")));
            case "Click" -> click((Bot) find(line.text("by")), subject, line);
            case "ProjectileHit" -> host.events.fire(
                    new ProjectileHitEvent((Shot) place(subject, line), cast.get(line.text("hit"))));
            case "Damage" -> {
                if ("tasks".equals(line.phase())) {
                    subject.damage(() -> damage(subject, line));
                } else {
                    damage(subject, line);
                }
            }
            case "PaperKnockback" -> push(subject, find(line.text("by")), line);
            case "Velocity" -> sendClick((Bot) subject, line);
            default -> { }
        }
    }

    private void click(Bot attacker, Mob victim, Line line) {
        attacker.charge = (float) line.number("charge");
        host.events.fire(new PrePlayerAttackEntityEvent(attacker, victim));
    }

    private void damage(Mob victim, Line line) {
        moveTo(victim, line.vector("at"));
        victim.velocity = line.vector("velocity");
        beforeHit = victim.velocity;
        victim.onGround = line.flag("ground");
        victim.resistance = line.number("resistance");
        game.damageType = line.text("type").endsWith(":spear") ? DamageType.SPEAR : null;
        EntityDamageEvent event = new EntityDamageByEntityEvent(victim, DamageCause.valueOf(line.text("cause")),
                place(find(line.text("by")), line));
        event.setDamage(line.number("damage"));
        Line next = scene.after(line);
        if (game.fire(victim, event) && next.number("timer") > line.number("timer")) {
            victim.getHandle().setHitTimer(victim.maximumNoDamageTicks);
            victim.getHandle().velocityChanged = next.flag("mark");
            if (!Feature.PAPER_1_21.isPresent()) {
                victim.velocity = losesPushes ? new Vector(0, 0, 0) : next.vector("velocity");
            }
            game.playHurtSound(victim);
        }
    }

    /** The recording has Bukkit's event too wherever the host fires it. */
    private void push(Mob victim, Mob source, Line line) {
        Cause cause = Cause.valueOf(line.text("cause"));
        boolean isThrow = source.type == EntityType.HOGLIN && cause == Cause.PUSH;
        game.pushWithEvents(victim, source, cause,
                losesPushes && !isThrow ? new Vector(0, 0, 0) : line.vector("event"));
        // These two have no event, and so no line.
        victim.getHandle().velocityChanged |= isThrow;
        if (source.type == EntityType.IRON_GOLEM) {
            victim.velocity = victim.getVelocity().add(GOLEM_LIFT);
        }
    }

    private void sendClick(Bot victim, Line line) {
        if (victim.getHandle().velocityChanged && game.sendVelocity(victim, line.vector("event"))) {
            victim.velocity = beforeHit;
        }
    }

    private Mob place(Mob source, Line line) {
        moveTo(source, line.vector("from"));
        source.yaw = (float) line.number("yaw");
        source.knockbackLevel = (int) line.number("level");
        source.attackKnockback = line.number("attackKnockback");
        if (source instanceof Bot player) {
            player.sprinting = line.flag("sprint");
        } else if (source instanceof Shot shot) {
            shot.velocity = line.vector("flight");
            moveTo(shot.shooter, line.vector("shooterAt"));
        }
        return source;
    }

    private Mob find(String name) {
        return cast.computeIfAbsent(name, any -> spawn(EntityType.valueOf(name)));
    }

    private Mob spawn(EntityType type) {
        Mob shooter = cast.get("Attacker");
        Mob entity = switch (type) {
            case ARROW -> new Arrow(shooter, "Punch II".equals(scene.title()) ? 2 : 0);
            case TRIDENT, SNOWBALL, EGG, ENDER_PEARL, FISHING_HOOK, FISHING_BOBBER -> new Shot(type, shooter);
            default -> new Mob();
        };
        entity.type = type;
        entity.game = game;
        return entity;
    }

    private static void moveTo(Mob entity, Vector place) {
        entity.x = place.getX();
        entity.y = place.getY();
        entity.z = place.getZ();
    }
}
