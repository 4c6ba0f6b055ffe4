package e2e.recorder;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.Function;
import org.bukkit.enchantments.Enchantment;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.Event;
import org.bukkit.event.EventPriority;
import org.bukkit.event.Listener;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.event.entity.ProjectileHitEvent;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.bukkit.event.player.PlayerVelocityEvent;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.java.JavaPlugin;
import org.bukkit.util.Vector;

/** Writes the events of hits to trace.txt, and changes nothing. tests/data/README.md explains the lines. */
public final class TraceRecorder extends JavaPlugin implements Listener {
    private PrintWriter out;
    private Thread mainThread;
    private volatile int tick;
    private volatile Entity lastHurt;

    @Override
    public void onEnable() {
        try {
            out = new PrintWriter("trace.txt", "UTF-8");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        mainThread = Thread.currentThread();
        getServer().getScheduler().runTaskTimer(this, () -> {
            tick++;
            write("Tasks" + (lastHurt == null ? "" : " " + stateOf(lastHurt)));
        }, 1, 1);
        on(EntityDamageEvent.class.getName(), event -> damage((EntityDamageEvent) event));
        on(PlayerVelocityEvent.class.getName(), event -> "Velocity " + stateOf(((PlayerEvent) event).getPlayer())
                + " event=" + text(((PlayerVelocityEvent) event).getVelocity()));
        on(PlayerToggleSprintEvent.class.getName(), event -> "Sprint " + nameOf(((PlayerEvent) event).getPlayer())
                + " starts=" + ((PlayerToggleSprintEvent) event).isSprinting());
        on(ProjectileHitEvent.class.getName(), event -> "ProjectileHit " + nameOf(((EntityEvent) event).getEntity())
                + field("hit", nameOf(get(event, "getHitEntity"))) + placeOf(((EntityEvent) event).getEntity()));
        on("io.papermc.paper.event.player.PrePlayerAttackEntityEvent", event -> "Click "
                + nameOf(get(event, "getAttacked")) + " by=" + nameOf(get(event, "getPlayer"))
                + " charge=" + get(get(event, "getPlayer"), "getAttackCooldown"));
        on("org.bukkit.event.entity.EntityKnockbackEvent",
                event -> push("BukkitKnockback", event, "getSourceEntity", "getFinalKnockback"));
        on("io.papermc.paper.event.entity.EntityKnockbackEvent",
                event -> push("PaperKnockback", event, "getPushedBy", "getKnockback"));
    }

    private void on(String type, Function<Event, String> describe) {
        try {
            getServer().getPluginManager().registerEvent(Class.forName(type).asSubclass(Event.class), this,
                    EventPriority.MONITOR, (listener, event) -> write(describe.apply(event)), this, true);
        } catch (ClassNotFoundException absent) {
            getLogger().info("This server has no " + type);
        }
    }

    private String damage(EntityDamageEvent event) {
        lastHurt = event.getEntity();
        String line = "Damage " + stateOf(lastHurt) + " at=" + text(lastHurt.getLocation().toVector())
                + " ground=" + lastHurt.isOnGround() + field("resistance", attribute(lastHurt, "KNOCKBACK_RESISTANCE"))
                + " cause=" + event.getCause() + " damage=" + event.getDamage()
                + field("type", get(get(get(event, "getDamageSource"), "getDamageType"), "getKey"));
        if (!(event instanceof EntityDamageByEntityEvent)) {
            return line;
        }
        Entity source = ((EntityDamageByEntityEvent) event).getDamager();
        line += " by=" + nameOf(source) + placeOf(source) + field("sprint", get(source, "isSprinting"));
        if (!(source instanceof LivingEntity)) {
            return line;
        }
        ItemStack item = ((LivingEntity) source).getEquipment().getItemInHand();
        return line + " level=" + (item == null ? 0 : item.getEnchantmentLevel(Enchantment.KNOCKBACK))
                + field("attackKnockback", attribute(source, "ATTACK_KNOCKBACK"));
    }

    private static String push(String name, Event event, String source, String vector) {
        return name + " " + stateOf(((EntityEvent) event).getEntity()) + " cause=" + get(event, "getCause")
                + field("by", nameOf(get(event, source))) + " event=" + text((Vector) get(event, vector));
    }

    private static String placeOf(Entity source) {
        String place = " from=" + text(source.getLocation().toVector()) + " yaw=" + source.getLocation().getYaw();
        Object shooter = source instanceof Projectile ? ((Projectile) source).getShooter() : null;
        return shooter == null ? place : place + " flight=" + text(source.getVelocity()) + " shooterAt="
                + text(((Entity) shooter).getLocation().toVector());
    }

    private static String stateOf(Entity entity) {
        return nameOf(entity) + " age=" + entity.getTicksLived() + field("timer", get(entity, "getNoDamageTicks"))
                + " mark=" + markOf(get(entity, "getHandle")) + " velocity=" + text(entity.getVelocity());
    }

    private static Object markOf(Object handle) {
        try {
            return Arrays.stream(handle.getClass().getFields())
                    .filter(field -> field.getName().matches("velocityChanged|hurtMarked")).findAny().get().get(handle);
        } catch (IllegalAccessException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private static Object attribute(Entity entity, String name) {
        try {
            Class<?> type = Class.forName("org.bukkit.attribute.Attribute");
            return get(entity.getClass().getMethod("getAttribute", type).invoke(entity, type.getField(name).get(null)),
                    "getValue");
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    /** Null where this server, or this object, has no such getter. */
    private static Object get(Object holder, String getter) {
        try {
            return holder == null ? null : holder.getClass().getMethod(getter).invoke(holder);
        } catch (ReflectiveOperationException absent) {
            return null;
        }
    }

    private static String nameOf(Object entity) {
        return entity instanceof Player ? ((Player) entity).getName()
                : entity == null ? null : ((Entity) entity).getType().name();
    }

    private static String field(String name, Object value) {
        return value == null ? "" : " " + name + "=" + value;
    }

    private static String text(Vector vector) {
        return "(" + vector + ")";
    }

    private static String phase() {
        String stack = Arrays.toString(new Throwable().getStackTrace());
        if (stack.contains("CraftScheduler")) {
            return "tasks";
        }
        if (stack.contains("EntityTrackerEntry") || stack.contains("ServerEntity.")) {
            return "tracker";
        }
        return stack.matches(".*(PacketPlayIn|Serverbound).*") ? "packets" : "entities";
    }

    private synchronized void write(String line) {
        String phase = phase();
        // A tick's packets come before its tasks, which count it.
        out.println(tick + ("packets".equals(phase) ? 1 : 0) + " " + phase
                + (Thread.currentThread() == mainThread ? " main " : " other ") + line);
        out.flush();
    }
}
