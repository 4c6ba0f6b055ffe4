package org.nativekb.server.internals;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerFishEvent;
import org.nativekb.diagnosis.Doctor;

/** The values of an entity that the API of some versions does not give. For the entity's own thread. */
public final class EntityInternals {
    private static final String SPEED = "generic.attackSpeed";
    private static final int TRIAL_TICKS = 12_345;
    private static final float TRIAL_PITCH = 12.25f;

    private final Internals.Handles handles;
    private final Lookup<Method> attributes;
    private final Lookup<Method> savedFlag;
    private final Lookup<Field> yaw;
    private final Lookup<Method> oldCharge;
    private final Lookup<Field> chargeTicks;
    private final Lookup<Field> oldTimer;
    private final Lookup<Field> movedTimer;
    private final Lookup<Field> oldPing;
    private final Lookup<Method> hookRemoval;

    EntityInternals(Doctor doctor, Internals.Handles handles) {
        this.handles = handles;
        attributes = new Lookup<>(doctor, "read knockback resistance. Profiles treat it as 0",
                handle -> Reflection.method(oldAttribute(handle, "generic.knockbackResistance").getClass(),
                        "getValue"));
        savedFlag = new Lookup<>(doctor, "use 'attack-cooldown: off', because the server would save it in the players' "
                + "data", handle -> Reflection.method(oldAttribute(handle, SPEED).getClass(), "a", UUID.class));
        yaw = new Lookup<>(doctor, "read where a player's body faces. A sprint hit right after a fast turn goes where "
                + "they faced a tick before", EntityInternals::findYaw);
        // Its name differs in every version, and no other method of that class has its types.
        oldCharge = new Lookup<>(doctor, "read the attack charge. A weak attack can count as a sprint hit",
                handle -> Reflection.method(handle.getClass(), method -> method.getReturnType() == float.class
                        && Reflection.isNamed(method.getDeclaringClass(), "EntityHuman"), "float"));
        chargeTicks = new Lookup<>(doctor, "keep the attack charge. A rod's hit may empty it, and 'attack-buffer' does "
                + "not work for spears",
                EntityInternals::findChargeTicks);
        String noWindow = "start the hit delay itself. 'hit-delay' does not work, and from 1.21, snowballs, eggs, "
                + "pearls and rods do not push players";
        oldTimer = new Lookup<>(doctor, noWindow, EntityInternals::findOldTimer);
        movedTimer = new Lookup<>(doctor, noWindow + ". 'attack-buffer' does not work either",
                handle -> Reflection.field(handle.getClass(), "damageCooldownTime", int.class));
        oldPing = new Lookup<>(doctor, "read a player's ping. 'ping-compensation' has only their moves to go by",
                handle -> Reflection.field(handle.getClass(), "ping", int.class));
        hookRemoval = new Lookup<>(doctor,
                "bring a fishing hook in. With 'rod-pull: off', a rod may need another click",
                event -> PlayerFishEvent.class.getMethod("getHook"));
    }

    /** Before 1.9. Those servers keep one object for an entity's whole life. */
    public DoubleSupplier resistanceOf(LivingEntity entity) {
        Object handle = handles.of(entity);
        Object instance = attributes.use(handle, any -> oldAttribute(handle, "generic.knockbackResistance"), null);
        Lookup.Step<Method, Double> read = getter -> (Double) getter.invoke(instance, (Object[]) null);
        Double none = 0.0;
        return () -> attributes.use(instance, read, none);
    }

    /** Before 1.16: keeps this modifier of the attack speed out of the player's saved data. False if that failed. */
    public boolean keepUnsaved(Player player, UUID modifierId) {
        Object handle = handles.of(player);
        return savedFlag.use(handle, modifierOf -> {
            Object modifier = modifierOf.invoke(oldAttribute(handle, SPEED), modifierId);
            modifier.getClass().getMethod("a", boolean.class).invoke(modifier, false);
            Field isSaved = Reflection.field(modifier.getClass(), "a flag", field -> field.getType() == boolean.class);
            Reflection.require(!isSaved.getBoolean(modifier), "the flag of a modifier");
            return true;
        }, false);
    }

    public float bodyYawOf(Entity entity, float headYaw) {
        Object handle = handles.of(entity);
        return yaw.use(handle, field -> field.getFloat(handle), headYaw);
    }

    /** From 1.9 to 1.15.1. */
    public float oldChargeOf(Player player) {
        Object handle = handles.of(player);
        oldCharge.prove(handle, getter -> (Float) getter.invoke(handle, (float) TRIAL_TICKS) > 0);
        return oldCharge.use(handle, getter -> (Float) getter.invoke(handle, 0.5f), 1f);
    }

    /** The ticks since the charge was emptied, on a server with Mojang's names; else -1. */
    public int chargeTicksOf(Player player) {
        return read(chargeTicks, player, -1);
    }

    public void setChargeTicks(Player player, int ticks) {
        write(chargeTicks, player, ticks);
    }

    /** From 1.16 to 1.21.3. */
    public boolean setOldTimer(Player player, int ticks) {
        return write(oldTimer, player, ticks);
    }

    /** From 26.3. */
    public int movedTimerOf(LivingEntity entity) {
        return read(movedTimer, entity, 0);
    }

    /** While the server pushes for a hit with damage, which has started the timer. */
    public void proveMovedTimer(LivingEntity victim) {
        Object handle = handles.of(victim);
        movedTimer.prove(handle, field -> field.getInt(handle) > 0);
    }

    public boolean setMovedTimer(Player player, int ticks) {
        return write(movedTimer, player, ticks);
    }

    /** Before 1.16.5. */
    public int oldPingOf(Player player) {
        return read(oldPing, player, 0);
    }

    /** The event's getter of the hook changed its type in 1.13. On 1.8 the API's removal leaves the rod stuck. */
    public void removeHook(PlayerFishEvent event, boolean leavesRodStuck) {
        hookRemoval.use(event, getter -> {
            Entity hook = (Entity) getter.invoke(event);
            Object handle = leavesRodStuck ? handles.of(hook) : null;
            hook.remove();
            return handle == null ? null : Reflection.call(handle, "die");
        }, null);
    }

    private int read(Lookup<Field> lookup, Entity entity, int fallback) {
        Object handle = handles.of(entity);
        return lookup.use(handle, field -> field.getInt(handle), fallback);
    }

    private boolean write(Lookup<Field> lookup, Entity entity, int value) {
        Object handle = handles.of(entity);
        return lookup.use(handle, field -> {
            field.setInt(handle, value);
            return true;
        }, false);
    }

    private static Object oldAttribute(Object handle, String name) throws ReflectiveOperationException {
        Object map = Reflection.call(handle, "getAttributeMap");
        return Reflection.method(map.getClass(), "a", String.class).invoke(map, name);
    }

    /** In every version, an entity's first two floats are its yaw and its pitch. The API shows the second. */
    private static Field findYaw(Object handle) throws ReflectiveOperationException {
        List<Field> floats = Reflection.fieldsOf(handle.getClass(), field -> field.getType() == float.class);
        Reflection.require(floats.size() > 1, "the rotation");
        Entity entity = (Entity) Reflection.call(handle, "getBukkitEntity");
        Reflection.require(holdsWith(floats.get(1), handle, TRIAL_PITCH,
                () -> entity.getLocation().getPitch() == TRIAL_PITCH), "the pitch");
        return floats.get(0);
    }

    private static Field findChargeTicks(Object handle) throws ReflectiveOperationException {
        Field ticks = Reflection.field(handle.getClass(), "attackStrengthTicker", int.class);
        Player player = (Player) Reflection.call(handle, "getBukkitEntity");
        Reflection.require(holdsWith(ticks, handle, -TRIAL_TICKS, () -> player.getAttackCooldown() <= 0), "the charge");
        return ticks;
    }

    /** Its name differs by server. The API also shows a player's timer for the spawn, which Entity does not have. */
    private static Field findOldTimer(Object handle) throws ReflectiveOperationException {
        LivingEntity entity = (LivingEntity) Reflection.call(handle, "getBukkitEntity");
        for (Field field : Reflection.fieldsOf(handle.getClass(), any -> any.getType() == int.class
                && any.getModifiers() == Modifier.PUBLIC && Reflection.isNamed(any.getDeclaringClass(), "Entity"))) {
            if (holdsWith(field, handle, TRIAL_TICKS, () -> entity.getNoDamageTicks() == TRIAL_TICKS)) {
                return field;
            }
        }
        throw new NoSuchFieldException("the no-damage timer in " + handle.getClass().getName());
    }

    /** Whether the API shows what is put in the field. The field keeps its value. */
    private static boolean holdsWith(Field field, Object handle, Object trial, BooleanSupplier isShown)
            throws IllegalAccessException {
        Object kept = field.get(handle);
        field.set(handle, trial);
        try {
            return isShown.getAsBoolean();
        } finally {
            field.set(handle, kept);
        }
    }
}
