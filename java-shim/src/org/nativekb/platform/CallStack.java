package org.nativekb.platform;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.bukkit.entity.LivingEntity;
import org.bukkit.plugin.PluginManager;

/**
 * Tells a real attack from what plugins do, whose events are the same. It is never installed as a security manager:
 * that class just has Java 8's only cheap look at the stack.
 */
public final class CallStack extends SecurityManager {
    /** Where a damage event comes from. */
    public enum Origin {
        ATTACK,
        /** A plugin's call of the API's damage method. */
        DAMAGE_CALL,
        /** A plugin fired the event itself, usually to ask whether it may hurt somebody. */
        FAKE_EVENT
    }

    private static final ClassLoader SERVER_LOADER = PluginManager.class.getClassLoader();
    private static final Class<?> ENTITY_TASKS = Reflection.type("io.papermc.paper.threadedregions.EntityScheduler");

    /** Call it inside the victim's damage event. */
    public Origin originOfDamage(LivingEntity victim) {
        Class<?>[] callers = getClassContext();
        int at = 0;
        while (at < callers.length && !PluginManager.class.isAssignableFrom(callers[at])) {
            at++;
        }
        while (at < callers.length && PluginManager.class.isAssignableFrom(callers[at])) {
            at++;
        }
        if (at < callers.length && callers[at].getClassLoader() != SERVER_LOADER) {
            return Origin.FAKE_EVENT;
        }
        for (; at < callers.length; at++) {
            if (callers[at].isInstance(victim)) {
                return isCalledDamage(victim) ? Origin.DAMAGE_CALL : Origin.ATTACK;
            }
        }
        return Origin.ATTACK;
    }

    /** On Paper and Folia, where such tasks are the last thing before the tracker. */
    public boolean isInsideEntityTask() {
        return Arrays.asList(getClassContext()).contains(ENTITY_TASKS);
    }

    /** Rare, and so it may take the time to read names. The method could be the API's attack. */
    private static boolean isCalledDamage(LivingEntity victim) {
        Set<String> classes = new HashSet<>();
        for (Class<?> type = victim.getClass(); type != null; type = type.getSuperclass()) {
            classes.add(type.getName());
        }
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            if (classes.contains(frame.getClassName())) {
                return "damage".equals(frame.getMethodName());
            }
        }
        return false;
    }
}
