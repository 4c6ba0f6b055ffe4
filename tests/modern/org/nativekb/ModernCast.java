package org.nativekb;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.bukkit.attribute.Attributable;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.EntityType;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;
import org.nativekb.host.Mob;
import org.nativekb.host.Shot;

/** The entities of the modern traces, by the names that those give them. */
final class ModernCast {
    private final Map<String, Mob> members = new HashMap<>();

    private static final class ModernBot extends Bot implements Attributable {
        ModernBot(Host host) {
            super(host);
        }

        @Override
        public AttributeInstance getAttribute(Attribute attribute) {
            return () -> resistance;
        }
    }

    private static final class ModernMob extends Mob implements Attributable {
        @Override
        public AttributeInstance getAttribute(Attribute attribute) {
            return () -> resistance;
        }
    }

    ModernCast(Host host) {
        List.of("Att", "Vic", "Third").forEach(name -> members.put(name, host.join(new ModernBot(host))));
        members.put("zombie", new ModernMob());
        host.entities.add(get("zombie"));
        Map.of("arrow", EntityType.ARROW, "trident", EntityType.TRIDENT, "snowball", EntityType.SNOWBALL,
                "wind_charge", EntityType.WIND_CHARGE, "tnt", EntityType.PRIMED_TNT)
                .forEach((name, type) -> members.put(name, new Shot(type, get("Att"))));
        get("Vic").z = 2;
    }

    Mob get(String name) {
        return members.get(name);
    }

    Bot player(String name) {
        return (Bot) get(name);
    }
}
