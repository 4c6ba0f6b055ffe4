package org.nativekb.integration;

import java.util.function.BiFunction;
import org.bukkit.entity.Player;

/** Reads PlaceholderAPI's placeholders for rules, and provides ours. */
final class Placeholders {
    final Integration integration = new Integration(this::start, "me.clip", "PlaceholderAPI");

    private final BiFunction<Player, String, String> resolver;
    private volatile Class<?> api;

    Placeholders(BiFunction<Player, String, String> resolver) {
        this.resolver = resolver;
    }

    private void start(PluginConnection link) throws ReflectiveOperationException {
        api = link.type("me.clip.placeholderapi.PlaceholderAPI");
        link.whenClosed(Expansion.add(link.server.plugin.getDescription().getVersion(), resolver));
    }

    /** Null if the placeholder has no value. */
    String valueOf(Player player, String placeholder) {
        return integration.ask(link -> {
            String value = (String) link.call(api, "setPlaceholders", player, placeholder);
            if (!placeholder.equals(value)) {
                return value;
            }
            link.doctor.warn("placeholder " + placeholder, "PlaceholderAPI gave no value for "
                    + placeholder.replaceAll("[^\\w%:.-]", "?") + ", so its rule did not match. "
                    + "Check the spelling, and check that /papi list shows its expansion.");
            return null;
        }, null);
    }
}
