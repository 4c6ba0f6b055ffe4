package org.nativekb.platform;

import java.lang.reflect.Method;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.bukkit.entity.Entity;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;
import org.bukkit.event.entity.EntityEvent;
import org.bukkit.util.Vector;

/** One of the events that some servers fire for each push. They all read alike through this. */
public final class KnockbackEvents {
    private final String name;
    private final HandlerList handlers;
    private final Class<?> withSource;
    private final Function<Object, Entity> source;
    private final Function<Object, Enum<?>> cause;
    private final Function<Object, Vector> getter;
    private final BiConsumer<Object, Object> setter;
    private final boolean holdsChange;

    private KnockbackEvents(String name, String type, Method source, String vector, boolean holdsChange) {
        this.name = name;
        this.holdsChange = holdsChange;
        this.source = Accessors.getter(source);
        withSource = source.getDeclaringClass();
        handlers = Reflection.handlersOf(type);
        cause = Accessors.getter(Reflection.method(type, "getCause"));
        getter = Accessors.getter(Reflection.method(type, "get" + vector));
        setter = Accessors.setter(Reflection.method(type, "set" + vector, Vector.class));
    }

    /** From 1.20.4; null before. It comes before Paper's. */
    public static KnockbackEvents bukkit() {
        String type = "org.bukkit.event.entity.EntityKnockbackEvent";
        Method source = Reflection.method("org.bukkit.event.entity.EntityKnockbackByEntityEvent", "getSourceEntity");
        return source == null ? null : new KnockbackEvents("Bukkit's", type, source, "FinalKnockback", false);
    }

    /** From 1.20.6; null elsewhere. Only it comes for Punch and for a hoglin's throw. */
    public static KnockbackEvents paper() {
        String type = "io.papermc.paper.event.entity.EntityKnockbackEvent";
        Method source =
                Reflection.method("io.papermc.paper.event.entity.EntityPushedByEntityAttackEvent", "getPushedBy");
        return source == null || Reflection.type(type) == null ? null
                : new KnockbackEvents("Paper's", type, source, "Knockback", true);
    }

    /** That of Paper from 1.12.2, and of SportPaper; null elsewhere. It does not come for every push. */
    public static KnockbackEvents oldPaper() {
        for (String api : new String[] {"com.destroystokyo.paper", "org.github.paperspigot"}) {
            String type = api + ".event.entity.EntityKnockbackByEntityEvent";
            Method source = Reflection.method(type, "getHitBy");
            if (source != null) {
                return new KnockbackEvents("Paper's old", type, source, "Acceleration", true);
            }
        }
        return null;
    }

    public String name() {
        return name;
    }

    public HandlerList handlers() {
        return handlers;
    }

    /** Null for a push that no entity gave. */
    public Entity sourceOf(Event event) {
        return withSource.isInstance(event) ? source.apply(event) : null;
    }

    /** The name of the event's own constant. An event without causes is for attacks. */
    public String causeOf(Event event) {
        return cause == null ? "ENTITY_ATTACK" : cause.apply(event).name();
    }

    /** The velocity that the victim will have after this push. */
    public Vector resultOf(Event event) {
        Vector inEvent = getter.apply(event);
        return holdsChange ? ((EntityEvent) event).getEntity().getVelocity().add(inEvent) : inEvent;
    }

    /** Changes {@code result}. */
    public void setResult(Event event, Vector result) {
        Vector inEvent = holdsChange ? result.subtract(((EntityEvent) event).getEntity().getVelocity()) : result;
        if (setter == null) {
            getter.apply(event).copy(inEvent);
        } else {
            setter.accept(event, inEvent);
        }
    }
}
