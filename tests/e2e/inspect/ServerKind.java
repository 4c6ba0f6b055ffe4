package e2e.inspect;

/** Prints which kind of server is on the class path, going by its classes. See harness/server-kinds.js. */
public final class ServerKind {
    private ServerKind() {
    }

    public static void main(String[] arguments) {
        if (exists("io/papermc/paper/threadedregions/RegionizedServer")) {
            System.out.println("folia");
        } else if (exists("io/papermc/paper/ServerBuildInfo")) {
            System.out.println("paper");
        } else if (exists("org/bukkit/Bukkit") && !exists("org/bukkit/attribute/Attribute")) {
            System.out.println("legacy");
        } else {
            System.out.println("unknown");
        }
    }

    private static boolean exists(String className) {
        return ClassLoader.getSystemResource(className + ".class") != null;
    }
}
