package org.nativekb.platform;

import java.util.HashSet;
import java.util.Set;
import org.bukkit.entity.LivingEntity;

/**
 * Tells a real attack from a plugin's damage call, whose events are the same. It is never installed as a security
 * manager: that class just has Java 8's only cheap look at the stack.
 */
public final class CallStack extends SecurityManager {
    /** Call it inside the victim's damage event. */
    public boolean isInsideDamageCall(LivingEntity victim) {
        for (Class<?> caller : getClassContext()) {
            if (caller.isInstance(victim)) {
                return isCalledDamage(victim);
            }
        }
        return false;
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
