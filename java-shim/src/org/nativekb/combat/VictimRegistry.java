package org.nativekb.combat;

import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;

/** The online players, the NPCs that have fought or have an assignment, and the mobs that are being hit. */
public final class VictimRegistry {
    private final Map<Entity, Victim> byEntity = new ConcurrentHashMap<>();

    /** By the id that attack packets use. */
    private final Map<Integer, PlayerState> players = new ConcurrentHashMap<>();

    /** Null for one that is not known. */
    public Victim find(Entity entity) {
        return byEntity.get(entity);
    }

    public PlayerState findPlayer(Player player) {
        return (PlayerState) byEntity.get(player);
    }

    public Victim add(LivingEntity entity) {
        return entity instanceof Player ? addPlayer((Player) entity)
                : byEntity.computeIfAbsent(entity, any -> new Victim(entity));
    }

    public PlayerState addPlayer(Player player) {
        PlayerState known = findPlayer(player);
        if (known != null) {
            return known;
        }
        // An NPC never quits, so the ones that have gone are dropped when a new one comes.
        if (!player.isOnline()) {
            players.values().stream().filter(npc -> !npc.hasJoined && !isPresent(npc.player)).forEach(this::remove);
        }
        PlayerState state = (PlayerState) byEntity.computeIfAbsent(player, any -> new PlayerState(player));
        players.put(state.entityId, state);
        return state;
    }

    /** A mob is kept only while it is being hit. */
    public void removeIfIdle(Victim victim) {
        if (!(victim instanceof PlayerState) && victim.isIdle()) {
            byEntity.remove(victim.entity, victim);
        }
    }

    void remove(PlayerState state) {
        byEntity.remove(state.player, state);
        players.remove(state.entityId, state);
    }

    PlayerState withId(int entityId) {
        return players.get(entityId);
    }

    public Collection<PlayerState> players() {
        return players.values();
    }

    static boolean isPresent(Player player) {
        return player.isOnline() || player.isValid();
    }
}
