package ga.strikepractice.events;

import org.bukkit.entity.Player;
import org.bukkit.event.Event;
import org.bukkit.event.HandlerList;

public final class KitSelectEvent extends Event {
    private static final HandlerList HANDLERS = new HandlerList();

    private final Player player;
    private final BattleKit kit;

    public KitSelectEvent(Player player, BattleKit kit) {
        this.player = player;
        this.kit = kit;
    }

    public Player getPlayer() {
        return player;
    }

    public BattleKit getKit() {
        return kit;
    }

    public static HandlerList getHandlerList() {
        return HANDLERS;
    }

    @Override
    public HandlerList getHandlers() {
        return HANDLERS;
    }

    public static final class BattleKit {
        private final String name;

        public BattleKit(String name) {
            this.name = name;
        }

        public String getName() {
            return name;
        }
    }
}
