package e2e.probe;

import java.lang.reflect.Method;
import java.util.Arrays;
import org.bukkit.Location;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.util.Vector;

/** Times a zombie's hit on a cow, which is all of the game's method that the zombie's own mind would call. */
@SuppressWarnings("deprecation")
final class MobHits {
    private final Stopwatch watch = new Stopwatch();
    private final Samples attacks = new Samples();
    /** The stopwatch with nothing in it. */
    private final Samples overhead = new Samples();
    private final Props props;
    private final Location place;
    private final LivingEntity cow;
    private final Method attack;
    private final Object attacker;
    private final Object victim;
    private int landed;
    private Vector lastPush = new Vector();

    MobHits(Platform platform, Location place) {
        this.place = place;
        props = new Props(platform);
        LivingEntity zombie = props.spawnRooted(EntityType.ZOMBIE, place.clone().add(0.5, 0, -1));
        zombie.setRemoveWhenFarAway(false);
        cow = props.spawnRooted(EntityType.COW, place);
        boolean hasApi = Reflect.has(zombie, "attack");
        attacker = hasApi ? zombie : Reflect.call(zombie, "getHandle");
        victim = hasApi ? cow : Reflect.call(cow, "getHandle");
        attack = hasApi ? Reflect.method(zombie.getClass(), "attack") : gamesAttack();
    }

    void hit(int times) {
        for (int done = 0; done < times; done++) {
            cow.teleport(place);
            cow.setVelocity(new Vector());
            cow.setHealth(cow.getMaxHealth());
            cow.setNoDamageTicks(0);
            watch.start();
            watch.stop(overhead);
            watch.start();
            Internals.invoke(attack, attacker, victim);
            watch.stop(attacks);
            landed += cow.getHealth() < cow.getMaxHealth() ? 1 : 0;
            lastPush = cow.getVelocity();
        }
    }

    /** Returns a JSON object, and starts afresh. */
    String take() {
        String json = "{\"attack\":" + attacks.take() + ",\"overhead\":" + overhead.take() + ",\"landed\":" + landed
                + ",\"push\":[" + lastPush + "]}";
        landed = 0;
        return json;
    }

    void remove() {
        props.clear();
    }

    /** Its name is obfuscated. */
    private static Method gamesAttack() {
        Class<?>[] parameters = {Reflect.gameClass("Entity")};
        return Arrays.stream(Reflect.gameClass("EntityMonster").getDeclaredMethods())
                .filter(it -> it.getReturnType() == boolean.class && Arrays.equals(it.getParameterTypes(), parameters))
                .findFirst().orElseThrow(() -> new IllegalStateException("A monster has no attack on this server"));
    }
}
