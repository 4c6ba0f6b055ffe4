package org.nativekb.combat;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;

/** The online players, by the entity id that attack packets use. */
final class Fighters {
    private final Map<Integer, Fighter> byEntityId = new HashMap<>();

    Fighter add(Player player) {
        Fighter fighter = new Fighter(player);
        byEntityId.put(player.getEntityId(), fighter);
        return fighter;
    }

    void remove(Player player) {
        Fighter fighter = byEntityId.remove(player.getEntityId());
        if (fighter != null) {
            fighter.closeTap();
        }
    }

    /** Null for a mob, or an NPC that only looks like a player. */
    Fighter of(Entity entity) {
        return withId(entity.getEntityId());
    }

    Fighter withId(int entityId) {
        return byEntityId.get(entityId);
    }

    boolean isOnline(Fighter fighter) {
        return of(fighter.player) == fighter;
    }

    Collection<Fighter> all() {
        return byEntityId.values();
    }
}
