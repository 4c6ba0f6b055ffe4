package org.nativekb.integration;

import java.util.function.BiFunction;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.entity.Player;

/** The %nativekb_...% placeholders. This class loads only where PlaceholderAPI is. */
final class Expansion extends PlaceholderExpansion {
    private final String version;
    private final BiFunction<Player, String, String> answers;

    private Expansion(String version, BiFunction<Player, String, String> answers) {
        this.version = version;
        this.answers = answers;
    }

    /** Returns what removes it again. */
    static Runnable add(String version, BiFunction<Player, String, String> answers) {
        Expansion expansion = new Expansion(version, answers);
        expansion.register();
        return expansion::unregister;
    }

    @Override
    public String getIdentifier() {
        return "nativekb";
    }

    @Override
    public String getAuthor() {
        return "NativeKB";
    }

    @Override
    public String getVersion() {
        return version;
    }

    /** Or /papi reload would drop it. */
    @Override
    public boolean persist() {
        return true;
    }

    @Override
    public String onPlaceholderRequest(Player player, String name) {
        return player == null ? "" : answers.apply(player, name);
    }
}
