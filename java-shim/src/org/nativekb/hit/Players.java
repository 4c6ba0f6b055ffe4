package org.nativekb.hit;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.bukkit.event.EventPriority;
import org.bukkit.event.player.PlayerJoinEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.nativekb.bridge.Engine;
import org.nativekb.diagnosis.Doctor;
import org.nativekb.diagnosis.PacketLog;
import org.nativekb.server.Server;
import org.nativekb.server.network.Connection;

/** The online players, and the NPCs that have fought or have an assignment. Thread-safe. */
public final class Players {
    private final Server server;
    private final Doctor doctor;

    /** By the id that packets use. A player has a new one each time that they join. */
    private final Map<Integer, PlayerState> byId = new ConcurrentHashMap<>();
    private final List<Consumer<PlayerState>> joinActions = new CopyOnWriteArrayList<>();
    private final List<Consumer<PlayerState>> quitActions = new CopyOnWriteArrayList<>();
    private final List<Consumer<PlayerState>> changeActions = new CopyOnWriteArrayList<>();

    public Players(Server server, Doctor doctor) {
        this.server = server;
        this.doctor = doctor;
    }

    public static boolean isPresent(Player player) {
        return player.isOnline() || player.isValid();
    }

    /** Once everything that follows the players has said so. */
    public void start(Engine engine) {
        server.listeners.listen(PlayerJoinEvent.class, PlayerJoinEvent.getHandlerList(), EventPriority.LOWEST,
                event -> join(event.getPlayer()));
        server.listeners.monitor(PlayerQuitEvent.class, PlayerQuitEvent.getHandlerList(),
                event -> Optional.ofNullable(find(event.getPlayer())).ifPresent(this::remove));
        server.listeners.monitor(PlayerToggleSprintEvent.class, PlayerToggleSprintEvent.getHandlerList(), event -> {
            PlayerState state = find(event.getPlayer());
            if (state != null) {
                state.sprint.onPacket(engine, event.isSprinting(), server.entities.noDamageTicks(state.player));
            }
            if (state != null && state.connection == null && state.hasClient()) {
                server.internals.network.reportNoChannel(state.player);
            }
        });
        server.plugin.getServer().getOnlinePlayers().forEach(player -> join(player).sprint.readFromServer());
    }

    public void stop() {
        changeActions.clear();
        all().forEach(this::remove);
    }

    /** Null for one who is not known, and for any other entity. */
    public PlayerState find(Entity entity) {
        return entity instanceof Player ? byId.get(entity.getEntityId()) : null;
    }

    public PlayerState withId(int entityId) {
        return byId.get(entityId);
    }

    public PlayerState add(Player player) {
        PlayerState known = byId.get(player.getEntityId());
        if (known != null) {
            return known;
        }
        // An NPC never quits, so the ones that have gone are dropped when a new one comes.
        if (!player.isOnline()) {
            all().stream().filter(npc -> !npc.hasClient() && !isPresent(npc.player)).forEach(this::remove);
        }
        return byId.computeIfAbsent(player.getEntityId(), any -> new PlayerState(player, server));
    }

    public Collection<PlayerState> all() {
        return byId.values();
    }

    public void whenJoined(Consumer<PlayerState> action) {
        joinActions.add(action);
    }

    /** Also for an NPC that has gone, and for everybody when the plugin stops. */
    public void whenGone(Consumer<PlayerState> action) {
        quitActions.add(action);
    }

    /**
     * After a join, an assignment, a new or ended kit, or a reload. The other facts of a rule change with no notice.
     */
    public void whenProfileMayChange(Consumer<PlayerState> action) {
        changeActions.add(action);
    }

    public void noteProfileChange(PlayerState state) {
        changeActions.forEach(action -> action.accept(state));
    }

    private PlayerState join(Player player) {
        PlayerState state = add(player);
        state.connection = Connection.open(server, doctor, player);
        state.packets = new PacketLog(player, state.connection);
        joinActions.forEach(action -> action.accept(state));
        noteProfileChange(state);
        return state;
    }

    private void remove(PlayerState state) {
        byId.remove(state.entityId, state);
        quitActions.forEach(action -> action.accept(state));
        if (state.connection != null) {
            state.connection.close();
        }
    }
}
