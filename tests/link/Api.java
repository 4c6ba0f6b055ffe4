package link;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which server's API some jars hold. The kind is bukkit, spigot or paper. */
record Api(String kind, String version) {
    private static final Pattern VERSION_FILE = Pattern.compile("apiVersioning\\.json"
            + "|META-INF/maven/[^/]+/(bukkit|[a-z]*(spigot|paper|purpur|folia)-api)/pom\\.properties");
    private static final Pattern VERSION = Pattern.compile("version\"?[=:] ?\"?(\\d+(\\.\\d+)+)");

    static String kindOf(ClassIndex jars) {
        if (jars.hasPackage("com/destroystokyo/paper") || jars.hasPackage("io/papermc/paper")) {
            return "paper";
        }
        return jars.hasClass("org/bukkit/entity/Player$Spigot") || jars.hasPackage("org/spigotmc") ? "spigot"
                : "bukkit";
    }

    static Optional<String> versionOf(ClassIndex jars) {
        return jars.fileNames().stream().filter(VERSION_FILE.asMatchPredicate())
                .map(file -> VERSION.matcher(new String(jars.read(file), StandardCharsets.UTF_8)))
                .filter(Matcher::find).findFirst().map(found -> found.group(1));
    }

    /** No version is at least the empty one, which stands for "never". */
    boolean isAtLeast(String other) {
        return !other.isEmpty() && Arrays.compare(numbers(version), numbers(other)) >= 0;
    }

    @Override
    public String toString() {
        return kind + " " + version;
    }

    private static int[] numbers(String version) {
        return Arrays.copyOf(Arrays.stream(version.split("\\.")).mapToInt(Integer::parseInt).toArray(), 3);
    }
}
