package org.nativekb.server.internals;

import java.lang.reflect.Method;
import java.util.function.BooleanSupplier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.nativekb.diagnosis.Doctor;

/** A spear's jab, which Paper announces like a click although the API's attack call cannot repeat it. */
public final class Spears {
    private static final String GAME = "net.minecraft.";

    /** The game's members, by Mojang's names. */
    private static final class Members {
        final Class<?> living = Class.forName(GAME + "world.entity.LivingEntity");
        final Class<?> slot = Class.forName(GAME + "world.entity.EquipmentSlot");
        final Class<?> weapon = Class.forName(GAME + "world.item.component.PiercingWeapon");
        final Object piercing = constant("core.component.DataComponents", "PIERCING_WEAPON");
        final Object mainHand = slot.getField("MAINHAND").get(null);
        final Object damage = constant("world.entity.ai.attributes.Attributes", "ATTACK_DAMAGE");
        final Method itemInHand = living.getMethod("getMainHandItem");
        final Method component =
                itemInHand.getReturnType().getMethod("get", Class.forName(GAME + "core.component.DataComponentType"));
        final Method attribute = living.getMethod("getAttributeValue", Class.forName(GAME + "core.Holder"));
        final Method pushes = weapon.getMethod("dealsKnockback");
        final Method dismounts = weapon.getMethod("dismounts");
        final Method stab = living.getMethod("stabAttack", slot, Class.forName(GAME + "world.entity.Entity"),
                float.class, boolean.class, boolean.class, boolean.class);

        Members() throws ReflectiveOperationException {
        }

        /** Null unless they hold a spear. */
        Object weaponOf(Object attacker) throws ReflectiveOperationException {
            return component.invoke(itemInHand.invoke(attacker), piercing);
        }

        private static Object constant(String type, String name) throws ReflectiveOperationException {
            return Class.forName(GAME + type).getField(name).get(null);
        }
    }

    private final Internals.Handles handles;
    private final Lookup<Members> members;

    Spears(Doctor doctor, Internals.Handles handles) {
        this.handles = handles;
        members = new Lookup<>(doctor, "repeat a spear's jab, so 'attack-buffer' does not work for spears",
                any -> new Members());
    }

    public boolean areKnown(Player attacker) {
        return members.get(attacker) != null;
    }

    /** Any item can be made a spear. {@code byName} is the answer where that cannot be read. */
    public boolean isInHand(Player attacker, boolean byName) {
        Object handle = handles.of(attacker);
        return members.use(handle, game -> game.weaponOf(handle) != null, byName);
    }

    /** Only while {@link #isInHand}. {@code wasAnnounced} says afterwards whether Paper's event came for it. */
    public void jab(Player attacker, Entity target, BooleanSupplier wasAnnounced) {
        Object handle = handles.of(attacker);
        members.use(handle, game -> {
            Object weapon = game.weaponOf(handle);
            float damage = ((Double) game.attribute.invoke(handle, game.damage)).floatValue();
            return game.stab.invoke(handle, game.mainHand, handles.of(target), damage, true, game.pushes.invoke(weapon),
                    game.dismounts.invoke(weapon));
        }, null);
        members.prove(handle, game -> wasAnnounced.getAsBoolean());
    }
}
