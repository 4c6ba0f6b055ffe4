package org.nativekb.integration;

import java.util.function.BiFunction;
import org.bukkit.entity.Player;

/** PlaceholderAPI, both ways. */
final class Placeholders extends Integration {
    private final BiFunction<Player, String, String> answers;
    private volatile Class<?> api;

    Placeholders(BiFunction<Player, String, String> answers) {
        super("me.clip", "PlaceholderAPI");
        this.answers = answers;
    }

    @Override
    void start(Link to) throws ReflectiveOperationException {
        api = to.type("me.clip.placeholderapi.PlaceholderAPI");
        to.whenClosed(Expansion.add(to.ours.getDescription().getVersion(), answers));
    }

    /** Null if it has no answer. */
    String valueOf(Player player, String placeholder) {
        Link to = link;
        try {
            String value = to == null ? null : (String) to.calls.call(api, "setPlaceholders", player, placeholder);
            if (!placeholder.equals(value)) {
                return value;
            }
            to.doctor.warn("placeholder " + placeholder, "PlaceholderAPI gave no value for "
                    + placeholder.replaceAll("[^\\w%:.-]", "?") + ", so its rule did not match. "
                    + "Check the spelling, and check that /papi list shows its expansion.");
        } catch (ReflectiveOperationException | RuntimeException | LinkageError failure) {
            to.warn(failure);
        }
        return null;
    }
}
