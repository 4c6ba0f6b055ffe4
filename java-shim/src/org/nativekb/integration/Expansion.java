package org.nativekb.integration;

import java.util.function.BiFunction;
import me.clip.placeholderapi.expansion.PlaceholderExpansion;
import org.bukkit.entity.Player;

/** The %nativekb_...% placeholders. This class loads only if PlaceholderAPI is installed. */
final class Expansion extends PlaceholderExpansion {
    private final String version;
    private final BiFunction<Player, String, String> resolver;

    private Expansion(String version, BiFunction<Player, String, String> resolver) {
        this.version = version;
        this.resolver = resolver;
    }

    /** Registers the expansion, and returns a task that unregisters it. */
    static Runnable add(String version, BiFunction<Player, String, String> resolver) {
        Expansion expansion = new Expansion(version, resolver);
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

    /** Otherwise /papi reload would unregister it. */
    @Override
    public boolean persist() {
        return true;
    }

    @Override
    public String onPlaceholderRequest(Player player, String name) {
        return player == null ? "" : resolver.apply(player, name);
    }
}
