package org.nativekb.server;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Event;
import org.bukkit.plugin.PluginManager;

/** Tells a real attack from what plugins do, whose events are the same. It is slow, so a click goes without it. */
public final class CallStack {
    /** Where a damage event comes from. */
    public enum Origin {
        ATTACK,
        /** A plugin's call of the API's damage method. */
        DAMAGE_CALL,
        /** A plugin fired the event itself, usually to ask whether it may hurt somebody. */
        FAKE_EVENT
    }

    /** Forks make classes while they run, and plugins come and go. */
    private static final int MAX_NAMES = 4096;
    private static final String ENTITY_TASKS = "io.papermc.paper.threadedregions.EntityScheduler";
    private static final ClassLoader SERVER_LOADER = PluginManager.class.getClassLoader();
    private static final Map<String, Class<?>> CLASSES = new ConcurrentHashMap<>();

    private CallStack() {
    }

    /** Call it inside the victim's damage event. */
    public static Origin originOfDamage(LivingEntity victim) {
        StackTraceElement[] frames = new Throwable().getStackTrace();
        int at = 0;
        while (at < frames.length && !PluginManager.class.isAssignableFrom(classOf(frames[at]))) {
            at++;
        }
        // Paper's events can fire themselves.
        while (at < frames.length && (PluginManager.class.isAssignableFrom(classOf(frames[at]))
                || classOf(frames[at]) == Event.class)) {
            at++;
        }
        if (at < frames.length && classOf(frames[at]).getClassLoader() != SERVER_LOADER) {
            return Origin.FAKE_EVENT;
        }
        for (; at < frames.length; at++) {
            if (classOf(frames[at]).isInstance(victim)) {
                // The method could be the API's attack.
                return "damage".equals(frames[at].getMethodName()) ? Origin.DAMAGE_CALL : Origin.ATTACK;
            }
        }
        return Origin.ATTACK;
    }

    /** On Paper and Folia, such tasks are the last thing before a player's velocity is sent. */
    public static boolean isInEntityTask() {
        return isIn(ENTITY_TASKS);
    }

    /** Whether this explosion is the Wind Burst enchantment's. Like a bed's, it has no entity. */
    public static boolean isInWindBurst() {
        return isIn("net.minecraft.world.item.enchantment.effects.ExplodeEffect");
    }

    private static boolean isIn(String type) {
        return Arrays.stream(new Throwable().getStackTrace()).anyMatch(frame -> type.equals(frame.getClassName()));
    }

    /** Void for a plugin's class. */
    private static Class<?> classOf(StackTraceElement frame) {
        Class<?> known = CLASSES.get(frame.getClassName());
        if (known == null) {
            try {
                known = Class.forName(frame.getClassName(), false, SERVER_LOADER);
            } catch (ClassNotFoundException | LinkageError notServers) {
                known = Void.class;
            }
            if (CLASSES.size() < MAX_NAMES) {
                CLASSES.put(frame.getClassName(), known);
            }
        }
        return known;
    }
}
