package org.nativekb.combat;

import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Entity;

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

    /** Null unless the victim is a player with a profile of their own. */
    String assignmentOf(Entity victim) {
        Fighter fighter = of(victim);
        return fighter == null ? null : fighter.assigned;
    }

    Collection<Fighter> all() {
        return byEntityId.values();
    }
}
