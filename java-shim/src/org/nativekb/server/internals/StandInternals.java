package org.nativekb.server.internals;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.bukkit.Location;
import org.bukkit.World;
import org.bukkit.entity.ArmorStand;
import org.bukkit.entity.Player;
import org.bukkit.event.entity.CreatureSpawnEvent.SpawnReason;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.server.Api;

/**
 * Makes armour stands of a {@link StandSubclass}. The server asks such a stand who may see it, and whether a projectile
 * hits it. Before 1.13 it saves only the classes that it knows. For the thread of the player who owns the stand.
 */
public final class StandInternals {
    private static final String PACKAGE_FROM_1_17 = "net.minecraft.world.entity.decoration.";

    private static final class Members {
        private final Constructor<?> newStand;
        private final Method addToWorld;

        Members(Constructor<?> newStand, Method addToWorld) {
            this.newStand = newStand;
            this.addToWorld = addToWorld;
        }

        Object newStand(Location at, Predicate<Object> viewers, BooleanSupplier isSolid)
                throws ReflectiveOperationException {
            return newStand.newInstance(handleOf(at.getWorld()), at.getX(), at.getY(), at.getZ(), viewers, isSolid);
        }
    }

    private final Internals.Handles handles;
    private final Lookup<Members> members;
    private final Lookup<Field> blocksBuilding;

    StandInternals(Doctor doctor, Internals.Handles handles) {
        this.handles = handles;
        String risks = Api.HAS_UNSAVED_ENTITIES ? "stop their hits" : "stop their hits, or be saved with the world";
        members = new Lookup<>(doctor, "keep a dummy out of other players' way, so it may " + risks,
                owner -> findMembers((Player) owner));
        blocksBuilding = new Lookup<>(doctor, "let other players place blocks where a dummy stands",
                StandInternals::findBlocksBuilding);
    }

    /** A stand that only the owner's client is told of. It fires the spawn event. Null if this server cannot. */
    public ArmorStand spawn(Player owner, Location at, BooleanSupplier isSolid) {
        Object viewer = handles.of(owner);
        // An exception would end up in the tick of a projectile.
        BooleanSupplier guarded = () -> members.use(owner, game -> isSolid.getAsBoolean(), false);
        return viewer == null ? null : members.use(owner, game -> {
            Object stand = game.newStand(at, player -> player == viewer, guarded);
            game.addToWorld.invoke(handleOf(at.getWorld()), stand, SpawnReason.CUSTOM);
            return bukkitOf(stand);
        }, null);
    }

    /** The game undoes this when the stand's looks change. */
    public void allowBuildingIn(ArmorStand stand) {
        Object handle = handles.of(stand);
        blocksBuilding.use(handle, flag -> {
            flag.setBoolean(handle, false);
            return null;
        }, null);
    }

    private Members findMembers(Player owner) throws ReflectiveOperationException {
        Class<?> player = handles.of(owner).getClass();
        Location at = owner.getLocation();
        Object world = handleOf(at.getWorld());
        Class<?> stand = findStandClass(player);
        Constructor<?> inherited = Arrays.stream(stand.getConstructors())
                .filter(any -> any.getParameterCount() == 4 && any.getParameterTypes()[0].isInstance(world)).findAny()
                .orElseThrow(() -> new NoSuchMethodException("the constructor of " + stand.getName()));
        // A player has their own version of it, which hides spectators.
        Method isShownTo = Reflection.method(player, method -> isQuestion(method)
                && method.getDeclaringClass() == player && hasMethod(stand, method), player.getSimpleName());
        Method isSolid = findIsSolid(inherited.newInstance(world, at.getX(), at.getY(), at.getZ()));
        Members found = new Members(StandSubclass.define(inherited, isShownTo, isSolid),
                Reflection.method(world.getClass(), StandInternals::isQuestion, "Entity", "SpawnReason"));
        if (!Api.HAS_UNSAVED_ENTITIES) {
            requireUnsaved(found.newStand(at, any -> false, () -> false));
        }
        return found;
    }

    private static Class<?> findStandClass(Class<?> player) throws ClassNotFoundException {
        Class<?> before117 = Reflection.typeOrNull(player.getName().replaceFirst("[^.]*$", "EntityArmorStand"));
        Class<?> spigots = before117 == null ? Reflection.typeOrNull(PACKAGE_FROM_1_17 + "EntityArmorStand")
                : before117;
        return spigots == null ? Class.forName(PACKAGE_FROM_1_17 + "ArmorStand") : spigots;
    }

    /** Of an armour stand's own answers, only this one changes when it is removed. */
    private static Method findIsSolid(Object trial) throws ReflectiveOperationException {
        List<Method> trueAtFirst = new ArrayList<>();
        for (Method method : trial.getClass().getDeclaredMethods()) {
            if (isQuestion(method) && method.getParameterCount() == 0
                    && hasMethod(trial.getClass().getSuperclass(), method) && (Boolean) method.invoke(trial)) {
                trueAtFirst.add(method);
            }
        }
        bukkitOf(trial).remove();
        List<Method> changed = new ArrayList<>();
        for (Method method : trueAtFirst) {
            if (!(Boolean) method.invoke(trial)) {
                changed.add(method);
            }
        }
        Reflection.require(changed.size() == 1, "the test for a projectile's target");
        return changed.get(0);
    }

    /** One method saves an entity by itself, and one as a rider. Each says whether it did. */
    private static void requireUnsaved(Object trial) throws ReflectiveOperationException {
        Class<?> tag = Reflection.method(trial.getClass(), StandInternals::isQuestion, "NBTTagCompound")
                .getParameterTypes()[0];
        for (Method method : trial.getClass().getMethods()) {
            if (isQuestion(method) && Arrays.equals(method.getParameterTypes(), new Class<?>[] {tag})) {
                Reflection.require(!(Boolean) method.invoke(trial, tag.getConstructor().newInstance()),
                        "keeping an entity out of the saved world");
            }
        }
    }

    /** In every version, it is the first flag after the entity's id, and is on for a new armour stand. */
    private static Field findBlocksBuilding(Object stand) throws ReflectiveOperationException {
        boolean isAfterId = false;
        for (Field field : Reflection.fieldsOf(stand.getClass(),
                any -> any.getType() == int.class || any.getType() == boolean.class)) {
            if (field.getType() == int.class) {
                isAfterId |= field.getInt(stand) == bukkitOf(stand).getEntityId();
            } else if (isAfterId) {
                Reflection.require(field.getBoolean(stand), field.toString());
                return field;
            }
        }
        throw new NoSuchFieldException("blocksBuilding");
    }

    private static boolean isQuestion(Method method) {
        return method.getReturnType() == boolean.class;
    }

    private static boolean hasMethod(Class<?> type, Method like) {
        return Arrays.stream(type.getMethods()).anyMatch(method -> method.getName().equals(like.getName())
                && isQuestion(method) && Arrays.equals(method.getParameterTypes(), like.getParameterTypes()));
    }

    private static Object handleOf(World world) throws ReflectiveOperationException {
        return Reflection.call(world, "getHandle");
    }

    private static ArmorStand bukkitOf(Object stand) throws ReflectiveOperationException {
        return (ArmorStand) Reflection.call(stand, "getBukkitEntity");
    }
}
