package e2e.probe;

import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.bukkit.Bukkit;
import org.bukkit.Material;
import org.bukkit.command.CommandMap;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.FishHook;
import org.bukkit.potion.PotionEffectType;

/** What this server has. The suite asks once, without the plugin, and skips by the answers. See harness/traits.js. */
final class Features {
    private Features() {
    }

    /** The server's items, blocks, entities, effects and attributes, with a space between them. */
    static String names() {
        Stream<Class<?>> lists = Stream.of(Material.class, EntityType.class, PotionEffectType.class,
                Reflect.firstType("org.bukkit.attribute.Attribute", "java.lang.Object"));
        return lists.flatMap(list -> Arrays.stream(list.getFields())).map(Field::getName)
                .map(name -> name.replaceFirst("^GENERIC_", "")).collect(Collectors.joining(" "));
    }

    static EntityType hookType() {
        return Arrays.stream(EntityType.values())
                .filter(type -> type.getEntityClass() != null && FishHook.class.isAssignableFrom(type.getEntityClass()))
                .findFirst().orElseThrow(() -> new IllegalStateException("This server has no fishing hook"));
    }

    static boolean hasCommand(String label) {
        return ((CommandMap) Reflect.call(Bukkit.getServer(), "getCommandMap")).getCommand(label) != null;
    }

    static boolean hasMethod(String className, String method) {
        return Reflect.exists(className)
                && Arrays.stream(Reflect.type(className).getMethods()).anyMatch(it -> it.getName().equals(method));
    }
}
