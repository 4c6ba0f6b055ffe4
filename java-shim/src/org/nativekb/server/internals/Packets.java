package org.nativekb.server.internals;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.util.Vector;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.SentPacket;
import org.nativekb.hit.Vectors;

/** Knows the few packets that matter to knockback. Any other costs one look at its class. For any thread. */
public final class Packets {
    public static final int NO_TARGET = -1;

    private static final Vector TRIAL = new Vector(1, 2, 3);
    private static final int PUSH_ARGUMENT = 5;

    private enum Kind {
        VELOCITY("PacketPlayOutEntityVelocity", "ClientboundSetEntityMotionPacket"),
        EXPLOSION("PacketPlayOutExplosion", "ClientboundExplodePacket"),
        BUNDLE("ClientboundBundlePacket"),
        USE_ENTITY("PacketPlayInUseEntity"),
        SWING("PacketPlayInArmAnimation"),
        OTHER;

        private final String[] names;

        Kind(String... names) {
            this.names = names;
        }

        static Kind of(Class<?> packet) {
            return Arrays.stream(values()).filter(kind -> Reflection.isNamed(packet, kind.names)).findAny()
                    .orElse(OTHER);
        }
    }

    private interface Reader {
        /** Null if the packet does not push that player. */
        SentPacket read(Object packet, int playerId) throws ReflectiveOperationException;
    }

    private final Map<Class<?>, Kind> kinds = new ConcurrentHashMap<>();
    private final Lookup<Reader> velocity;
    /** The three fields of the centre and the three of the push. From 1.21.2, the one of an optional push. */
    private final Lookup<List<Field>> explosion;
    private final Lookup<Field> bundle;
    private final Lookup<Lookup.Step<Object, Integer>> attack;
    private volatile boolean hasReadVelocity;

    Packets(Doctor doctor) {
        velocity = new Lookup<>(doctor, Doctor.UNSEEN_PACKETS, this::findVelocity);
        bundle = new Lookup<>(doctor, "open bundles of packets, so /kb why does not show a push in one",
                any -> Reflection.fieldOfType(any.getClass(), "Iterable"));
        explosion = new Lookup<>(doctor, "read explosion packets, so /kb why does not show them. Before 1.20.4, an "
                + "explosion may also push too far", Packets::findExplosion);
        attack = new Lookup<>(doctor, "read attack packets, so 'attack-buffer' does not work", Packets::findAttack);
    }

    /** Until then, nothing shows that velocity packets come this way, and can be read. */
    public boolean hasReadVelocity() {
        return hasReadVelocity;
    }

    /** Gives each push of that player in an outgoing packet to the action. */
    public void forEachPush(Object packet, int playerId, Consumer<SentPacket> action) {
        Kind kind = kindOf(packet);
        if (kind == Kind.BUNDLE) {
            bundle.use(packet, field -> ((Iterable<?>) field.get(packet)).iterator(), Collections.emptyIterator())
                    .forEachRemaining(part -> forEachPush(part, playerId, action));
        } else if (kind == Kind.VELOCITY || kind == Kind.EXPLOSION) {
            SentPacket push = kind == Kind.VELOCITY
                    ? velocity.use(packet, reader -> reader.read(packet, playerId), null)
                    : explosion.use(packet, fields -> readExplosion(fields, packet), null);
            if (push != null) {
                action.accept(push);
            }
        }
    }

    /** Before 1.21.2: multiplies the push in an explosion's packet by what is given for its x and z, unless null. */
    public void multiplyPush(Object packet, BiFunction<Double, Double, Vector> factorsAt) {
        if (kindOf(packet) == Kind.EXPLOSION) {
            explosion.use(packet, fields -> {
                Vector centre = read(fields.subList(0, 3), packet);
                Vector factors = factorsAt.apply(centre.getX(), centre.getZ());
                if (factors != null) {
                    multiply(fields.subList(3, 6), packet, factors);
                }
                return null;
            }, null);
        }
    }

    /** From 1.8 to 1.16: the id of the entity that an incoming packet attacks, or {@link #NO_TARGET}. */
    public int targetOf(Object packet) {
        return kindOf(packet) == Kind.USE_ENTITY ? attack.use(packet, read -> read.apply(packet), NO_TARGET)
                : NO_TARGET;
    }

    /** On the main thread. A field that is never filled in names entity 0, which is rarely there. */
    public void proveTarget(Player attacker, int targetId) {
        attack.prove(attacker, read -> targetId != 0 || attacker.getWorld().getEntitiesByClass(Entity.class).stream()
                .anyMatch(entity -> entity.getEntityId() == 0));
    }

    public boolean isSwing(Object packet) {
        return kindOf(packet) == Kind.SWING;
    }

    private Kind kindOf(Object packet) {
        // On Java 8, computeIfAbsent locks even for a key that is there.
        Kind known = kinds.get(packet.getClass());
        return known == null ? kinds.computeIfAbsent(packet.getClass(), Kind::of) : known;
    }

    /** The entity's id, then three ints. From 1.21.9 a vector takes their place. */
    private Reader findVelocity(Object any) throws ReflectiveOperationException {
        List<Field> ints = Reflection.fieldsOf(any.getClass(), field -> field.getType() == int.class);
        Field movement = ints.size() == 1 ? Reflection.fieldOfType(any.getClass(), "Vec3D", "Vec3") : null;
        List<Field> axes = movement == null ? lastThree(any, int.class, 4) : axesOf(movement.get(any));
        return (packet, playerId) -> {
            int id = ints.get(0).getInt(packet);
            if (!hasReadVelocity && id != 0) {
                hasReadVelocity = true;
            }
            if (id != playerId) {
                return null;
            }
            return movement == null ? SentPacket.velocityInUnits(read(axes, packet))
                    : SentPacket.velocity(read(axes, movement.get(packet)));
        };
    }

    private static SentPacket readExplosion(List<Field> fields, Object packet) throws ReflectiveOperationException {
        Object holder = fields.size() == 1 ? ((Optional<?>) fields.get(0).get(packet)).orElse(null) : packet;
        Vector push = holder == null ? null : read(holder == packet ? fields.subList(3, 6) : axesOf(holder), holder);
        // Everybody near it gets the packet, for its sound.
        return push == null || push.length() == 0 ? null : SentPacket.explosion(push);
    }

    private static List<Field> findExplosion(Object any) throws ReflectiveOperationException {
        List<Field> optional = Reflection.fieldsOf(any.getClass(), field -> field.getType() == Optional.class);
        if (!optional.isEmpty()) {
            return optional.subList(0, 1);
        }
        List<Field> fields = new ArrayList<>(lastThree(any, double.class, 3));
        List<Field> push = lastThree(any, float.class, 4);
        Object trial = trialExplosion(any.getClass());
        multiply(push, trial, TRIAL);
        Reflection.require(Vectors.areSame(read(fields, trial), TRIAL)
                && Vectors.areSame(read(push, trial), new Vector(1, 4, 9)), "the push of an explosion");
        fields.addAll(push);
        return fields;
    }

    private static void multiply(List<Field> axes, Object holder, Vector factors) throws IllegalAccessException {
        double[] each = {factors.getX(), factors.getY(), factors.getZ()};
        for (int axis = 0; axis < each.length; axis++) {
            axes.get(axis).setFloat(holder, (float) (axes.get(axis).getFloat(holder) * each[axis]));
        }
    }

    /** Its constructor takes the centre, the power, the blocks and the push. Effects may follow. */
    private static Object trialExplosion(Class<?> packet) throws ReflectiveOperationException {
        for (Constructor<?> maker : packet.getConstructors()) {
            Class<?>[] types = maker.getParameterTypes();
            if (types.length > PUSH_ARGUMENT && types[PUSH_ARGUMENT - 1] == List.class) {
                Object[] arguments = {TRIAL.getX(), TRIAL.getY(), TRIAL.getZ(), 1f, Collections.emptyList(),
                    trialVector(types[PUSH_ARGUMENT])};
                return maker.newInstance(Arrays.copyOf(arguments, types.length));
            }
        }
        throw new NoSuchMethodException("the constructor of " + packet.getName());
    }

    private static Object trialVector(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> maker = type.getDeclaredConstructor(double.class, double.class, double.class);
        maker.setAccessible(true);
        return maker.newInstance(TRIAL.getX(), TRIAL.getY(), TRIAL.getZ());
    }

    private static Lookup.Step<Object, Integer> findAttack(Object any) throws NoSuchFieldException {
        Field target = Reflection.fieldOfType(any.getClass(), "int");
        Field action = Reflection.field(any.getClass(), "the action", field -> field.getType().isEnum()
                && Arrays.stream(field.getType().getEnumConstants()).anyMatch(Packets::isAttack));
        return packet -> isAttack(action.get(packet)) ? target.getInt(packet) : NO_TARGET;
    }

    private static boolean isAttack(Object action) {
        return action != null && "ATTACK".equals(((Enum<?>) action).name());
    }

    private static List<Field> axesOf(Object gameVector) throws ReflectiveOperationException {
        List<Field> axes = lastThree(gameVector, double.class, 3);
        Reflection.require(Vectors.areSame(read(axes, trialVector(gameVector.getClass())), TRIAL), "a vector");
        return axes;
    }

    private static List<Field> lastThree(Object holder, Class<?> type, int count) throws ReflectiveOperationException {
        List<Field> fields = Reflection.fieldsOf(holder.getClass(), field -> field.getType() == type);
        Reflection.require(fields.size() == count, holder.getClass().getName());
        return fields.subList(count - 3, count);
    }

    private static Vector read(List<Field> axes, Object holder) throws IllegalAccessException {
        return new Vector(axes.get(0).getDouble(holder), axes.get(1).getDouble(holder), axes.get(2).getDouble(holder));
    }
}
