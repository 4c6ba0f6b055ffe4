package org.nativekb.integration;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.bukkit.World;
import org.bukkit.entity.Player;

/** Each player's modeset in OldCombatMechanics, which has them from version 2. Its API is newer, so we do without. */
final class CombatModes {
    private static final String PACKAGE = "kernitus.plugin.OldCombatMechanics";
    private static final String CHANGE_EVENT = PACKAGE + ".api.PlayerModesetChangeEvent";

    final Integration integration = new Integration(this::start, PACKAGE, "OldCombatMechanics")
            .onlyFor(version -> !version.startsWith("1."));

    private final Consumer<Player> onChange;
    private volatile Class<?> storage;
    private volatile Class<?> config;

    CombatModes(Consumer<Player> onChange) {
        this.onChange = onChange;
    }

    private void start(PluginConnection link) throws ReflectiveOperationException {
        storage = link.type(PACKAGE + ".utilities.storage.PlayerStorage");
        config = link.type(PACKAGE + ".utilities.Config");
        // Hits do not need it. It ends a hit delay or a cooldown that the old mode's profile set.
        if (link.has(CHANGE_EVENT)) {
            link.listen(CHANGE_EVENT, event -> onChange.accept((Player) link.get(event, "getPlayer")));
        }
    }

    /** On the player's own thread. Null if they have no mode in that world. */
    String of(Player player, World world) {
        return integration.ask(link -> (String) link.call(link.call(storage, "getPlayerData", player.getUniqueId()),
                "getModesetForWorld", world.getUID()), null);
    }

    List<String> names() {
        return integration.ask(link -> ((Map<?, ?>) link.get(config, "getModesets")).keySet().stream()
                .map(Object::toString).collect(Collectors.toList()), Collections.emptyList());
    }
}
