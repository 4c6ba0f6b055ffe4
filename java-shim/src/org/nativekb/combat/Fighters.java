package org.nativekb.combat;

import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.Configuration;

/** The online players, by the entity id that attack packets use. */
final class Fighters {
    private final Map<Integer, Fighter> byEntityId = new ConcurrentHashMap<>();

    /** Returns the one that is there already, if any. */
    Fighter addIfAbsent(Fighter fighter) {
        return byEntityId.putIfAbsent(fighter.entityId, fighter);
    }

    void remove(Fighter fighter) {
        byEntityId.remove(fighter.entityId, fighter);
    }

    /** Null for a mob, or an NPC that only looks like a player. */
    Fighter of(Entity entity) {
        return withId(entity.getEntityId());
    }

    Fighter withId(int entityId) {
        return byEntityId.get(entityId);
    }

    /** What a hit on a player or a mob would get now. */
    Choice choiceFor(Entity victim, Configuration config) {
        Fighter fighter = of(victim);
        Location at = victim.getLocation();
        return config.choose(at.getWorld().getName(), fighter == null ? null : fighter.assigned, at.getX(), at.getY(),
                at.getZ());
    }

    Collection<Fighter> all() {
        return byEntityId.values();
    }
}
