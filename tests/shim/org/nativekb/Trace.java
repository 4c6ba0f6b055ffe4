package org.nativekb;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventPriority;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDamageEvent.DamageCause;
import org.bukkit.event.entity.PlayerDeathEvent;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.bukkit.util.Vector;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

/** What a real server did in one scenario with no plugin, and a way to fire the same events at a host. */
final class Trace {
    private static final Pattern PACKET = Pattern.compile("-> (\\w) gets velocity \\((.*)\\)");

    final String title;
    final List<String> lines = new ArrayList<>();

    /** This many of the victim's first pushes are lost, so that only the plugin can give the recorded ones. */
    int pushesToLose;

    private Trace(String title) {
        this.title = title;
    }

    static List<Trace> readUntouched(String file) throws IOException {
        List<Trace> traces = new ArrayList<>();
        String title = null;
        boolean untouched = false;
        for (String line : Files.readAllLines(Path.of("tests/data", file))) {
            if (line.startsWith("== ")) {
                title = line.substring(3);
            } else if (line.startsWith("-- ")) {
                untouched = "-- untouched".equals(line);
                if (untouched) {
                    traces.add(new Trace(title));
                }
            } else if (untouched && !line.isBlank()) {
                traces.get(traces.size() - 1).lines.add(line.trim());
            }
        }
        return traces;
    }

    /** As "V x,y,z", the victim's first. */
    List<String> recordedPackets() {
        return lines.stream().map(PACKET::matcher).filter(Matcher::find)
                .map(found -> found.group(1) + " " + found.group(2)).toList();
    }

    /** Returns the packets, in the form of {@link #recordedPackets}. */
    List<String> replay(Host host, Bot attacker, Bot victim) {
        Bot west = host.join(victim.z);
        west.x = -2;
        west.yaw = -90;
        Map<String, Mob> cast = new HashMap<>(Map.of("A", attacker, "V", victim, "B", west));
        for (String line : lines) {
            String[] words = line.split(" +");
            int age = Integer.parseInt(words[0]) + (List.of("entities", "tracker").contains(words[1]) ? 1 : 0);
            cast.values().forEach(entity -> entity.ticksLived = age);
            play(host, cast, words, line);
        }
        List<String> packets = new ArrayList<>();
        victim.packets.forEach(packet -> packets.add("V " + packet));
        attacker.packets.forEach(packet -> packets.add("A " + packet));
        return packets;
    }

    private void play(Host host, Map<String, Mob> cast, String[] words, String line) {
        switch (words[2]) {
            case "Damage":
            case "DamageByEntity":
                damage(host, cast, words, line);
                break;
            case "Velocity":
                boolean isLost = "V".equals(words[3]) && pushesToLose-- > 0;
                cast.get(words[3]).velocity = isLost ? new Vector(0, 0, 0) : vector(line, "player");
                boolean isAfterTasks = "tracker".equals(words[1]) && !lines.get(0).contains(" entities ");
                if (isAfterTasks) {
                    host.getScheduler().runDue();
                }
                host.game.sendVelocity((Bot) cast.get(words[3]),
                        "tracker".equals(words[1]) ? cast.get(words[3]).velocity : vector(line, "event"));
                break;
            case "other":
                cast.get("V").getHandle().velocityChanged = true;
                break;
            case "ToggleSprint":
                host.events.fire(new PlayerToggleSprintEvent((Bot) cast.get(words[3]), true));
                break;
            case "PlayerDeath":
                host.events.fire(new PlayerDeathEvent((Bot) cast.get(words[3])));
                break;
            default:
                // The other lines describe state that the next event's line repeats.
                break;
        }
    }

    private void damage(Host host, Map<String, Mob> cast, String[] words, String line) {
        Mob hurt = cast.computeIfAbsent(words[3], name -> new Mob());
        Mob source = line.contains(" by=") ? cast.computeIfAbsent(value(line, "by"), name -> extra(name, cast))
                : null;
        boolean pushedInside = title.contains("inside the damage event");
        hurt.setNoDamageTicks(Integer.parseInt(value(line, "ndt")));
        Vector atMonitor = vector(line, "vel");
        hurt.velocity = pushedInside ? Mob.AT_REST : atMonitor;
        if (pushedInside) {
            host.events.on(EntityDamageEvent.class, EventPriority.NORMAL, event -> hurt.setVelocity(atMonitor));
        }
        if (source instanceof Bot) {
            ((Bot) source).sprinting = Boolean.parseBoolean(value(line, "sprint"));
        }
        DamageCause cause = DamageCause.valueOf(words[4]);
        EntityDamageEvent event = source == null ? new EntityDamageEvent(hurt, cause)
                : new EntityDamageByEntityEvent(hurt, cause, source);
        event.setCancelled(line.endsWith("CANCELLED"));
        if (title.contains("V.damage(")) {
            hurt.damage(() -> {
                host.game.fire(hurt, event);
                hurt.setNoDamageTicks(hurt.maximumNoDamageTicks);
                hurt.getHandle().velocityChanged = true;
                host.game.playHurtSound(hurt);
            });
        } else {
            host.game.fire(hurt, event);
        }
    }

    private Mob extra(String name, Map<String, Mob> cast) {
        EntityType shot = Map.of("Arrow", EntityType.ARROW, "Snowball", EntityType.SNOWBALL, "Egg", EntityType.EGG,
                "Fish", EntityType.FISHING_HOOK).get(name);
        if (shot == null) {
            Mob mob = new Mob();
            mob.knockbackLevel = 1;
            // The trace does not say where it stood, but it faced along its push.
            mob.x = -0.2069;
            mob.yaw = -5.906f;
            return mob;
        }
        Shot projectile = new Shot(shot, cast.get("A"));
        projectile.punch = title.contains("Punch II") ? 2 : 0;
        // Four decimals of its scatter are too few to give the recorded push, so it is read back from that.
        projectile.velocity = new Vector(projectile.punch > 0 ? -0.0001 : 0, 0, 1.2);
        return projectile;
    }

    static String value(String line, String name) {
        return line.split(" " + name + "=")[1].split(" ")[0];
    }

    static Vector vector(String line, String name) {
        double[] axes = Arrays.stream(value(line, name).replaceAll("[()]", "").split(","))
                .mapToDouble(Double::parseDouble).toArray();
        return new Vector(axes[0], axes[1] == -0.0784 ? Mob.AT_REST.getY() : axes[1], axes[2]);
    }

    @Override
    public String toString() {
        return title;
    }
}
