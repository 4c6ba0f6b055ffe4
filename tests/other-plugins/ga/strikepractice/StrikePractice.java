package ga.strikepractice;

import ga.strikepractice.events.KitDeselectEvent;
import ga.strikepractice.events.KitSelectEvent;
import ga.strikepractice.events.KitSelectEvent.BattleKit;
import java.util.HashMap;
import java.util.Map;
import org.bukkit.entity.Player;
import org.bukkit.plugin.PluginManager;

/**
 * The methods are those of toppev/StrikePracticeAPI 77cf84b, which 6a76ec2 still describes. The order of events was
 * read in StrikePractice 3.0.12 to 3.12.1: handing out a kit fires both. That getKit is right a tick later is all that
 * is known of it, so here it is wrong inside the events.
 */
public final class StrikePractice {
    private static final Map<Player, BattleKit> KITS = new HashMap<>();

    public static StrikePractice getAPI() {
        return new StrikePractice();
    }

    public static void giveKit(PluginManager events, Player player, String name) {
        BattleKit kit = new BattleKit(name);
        events.callEvent(new KitSelectEvent(player, kit));
        events.callEvent(new KitDeselectEvent(player));
        KITS.put(player, kit);
    }

    public static void takeKit(PluginManager events, Player player) {
        events.callEvent(new KitDeselectEvent(player));
        KITS.remove(player);
    }

    public BattleKit getKit(String name) {
        return new BattleKit(name);
    }

    public BattleKit getKit(Player player) {
        return KITS.get(player);
    }
}
