package e2e.practice;

import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.entity.Player;

/** %practice_name%: the player's name, in colour. */
final class NameExpansion extends PlaceholderExpansion {
    static void add() {
        new NameExpansion().register();
    }

    @Override
    public String getIdentifier() {
        return "practice";
    }

    @Override
    public String getAuthor() {
        return "e2e";
    }

    @Override
    public String getVersion() {
        return "1";
    }

    @Override
    public boolean persist() {
        return true;
    }

    @Override
    public String onPlaceholderRequest(Player player, String name) {
        return "&c" + player.getName();
    }
}
