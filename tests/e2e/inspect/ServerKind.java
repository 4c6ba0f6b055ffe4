package e2e.inspect;

/** Prints which kind of server is on the class path, going by its classes. See harness/server-kinds.js. */
public final class ServerKind {
    private ServerKind() {
    }

    public static void main(String[] arguments) {
        System.out.println(kind());
    }

    private static String kind() {
        if (exists("io/papermc/paper/threadedregions/RegionizedServer")) {
            return "folia";
        }
        if (exists("io/papermc/paper/ServerBuildInfo")) {
            return exists("net/minecraft/network/LpVec3") ? "paper-26" : "paper";
        }
        if (exists("ga/windpvp/windspigot/WindSpigot")) {
            return "wind";
        }
        if (exists("org/bukkit/entity/Parrot")) {
            return exists("org/bukkit/entity/Trident") ? "unknown" : "craftbukkit-1.12";
        }
        return exists("org/bukkit/Bukkit") && !exists("org/bukkit/attribute/Attribute") ? "spigot-1.8" : "unknown";
    }

    private static boolean exists(String className) {
        return ClassLoader.getSystemResource(className + ".class") != null;
    }
}
