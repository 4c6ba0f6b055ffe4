package link;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * {@code LinkCheck PLUGIN.jar DECLARATIONS KIND VERSION API.jar...}, where KIND and VERSION may be empty. Run it
 * through scripts/link-check. The JVM links lazily, so a fight would miss a mistake on a path that it does not take.
 */
public final class LinkCheck {
    /** A package under these is checked even if the jars lack it, or a misspelt one would pass. */
    private static final Pattern SERVER_API =
            Pattern.compile("(org/bukkit|org/spigotmc|io/papermc|com/destroystokyo|java)/.*");
    private static final Pattern SPIGOT_ONLY = Pattern.compile("\\$Spigot|org/spigotmc/|org/bukkit/Effect\\.");

    private final ClassIndex plugin;
    /** The plugin on the declarations, as it was compiled. */
    private final ClassIndex declared;
    /** The plugin on the given jars, as it would run. */
    private final ClassIndex real;
    private final Api api;
    private final Set<String> problems = new TreeSet<>();
    private final Set<String> absentPackages = new TreeSet<>();
    private final Set<String> notes = new TreeSet<>();
    private int linked;
    private int absent;
    private int unchecked;

    private LinkCheck(ClassIndex plugin, ClassIndex declared, ClassIndex real, Api api) {
        this.plugin = plugin;
        this.declared = declared;
        this.real = real;
        this.api = api;
    }

    public static void main(String[] arguments) {
        try {
            System.exit(prepare(arguments).run() ? 0 : 1);
        } catch (IOException e) {
            System.err.println("scripts/link-check: " + e.getMessage());
            System.exit(2);
        }
    }

    private static LinkCheck prepare(String[] arguments) throws IOException {
        Path pluginJar = Path.of(arguments[0]);
        List<Path> jars = new ArrayList<>(Arrays.stream(arguments).skip(4).map(Path::of).toList());
        jars.add(pluginJar);
        ClassIndex real = new ClassIndex(jars);
        String kind = arguments[2].isEmpty() ? Api.kindOf(real) : arguments[2];
        String version = !arguments[3].isEmpty() ? arguments[3] : Api.versionOf(real)
                .orElseThrow(() -> new IOException("these jars do not tell their version. Name it with --version."));
        ClassIndex declared = new ClassIndex(List.of(pluginJar, Path.of(arguments[1])));
        return new LinkCheck(new ClassIndex(List.of(pluginJar)), declared, real, new Api(kind, version));
    }

    private boolean run() {
        References references = new References();
        plugin.fileNames().stream().filter(name -> name.endsWith(".class")).map(plugin::read).forEach(references::read);
        for (String name : references.classes()) {
            if (plugin.hasClass(name)) {
                checkSupertypes(plugin.find(name).orElseThrow());
            } else if (!isInJdk(name)) {
                checkClass(name);
            }
        }
        references.members().stream().filter(this::leavesPlugin).forEach(this::checkMember);

        problems.forEach(System.out::println);
        notes.forEach(System.out::println);
        System.out.printf("%s: %d linked, %d absent as declared, %d not checked%s, %d wrong%n", api, linked, absent,
                unchecked, absentPackages.isEmpty() ? "" : " (" + String.join(", ", absentPackages) + ")",
                problems.size());
        return problems.isEmpty();
    }

    private boolean isInJdk(String name) {
        return !plugin.hasClass(name) && plugin.find(name).isPresent();
    }

    /** A class of the plugin's may inherit the member. If its parent is missing, that is judged once, as a class. */
    private boolean leavesPlugin(Reference reference) {
        if (!plugin.hasClass(reference.owner())) {
            return !isInJdk(reference.owner());
        }
        return reference.resolveIn(plugin).isEmpty() && hasAllSupertypes(reference.owner());
    }

    private boolean hasAllSupertypes(String name) {
        return plugin.withSupertypes(name).stream().allMatch(parent -> real.find(parent).isPresent());
    }

    private void checkClass(String name) {
        if (!isUnchecked(name)) {
            count(name, real.hasClass(name), List.of(Since.ofClass(name, declared)));
        }
    }

    private void checkMember(Reference reference) {
        if (isUnchecked(reference.owner())) {
            return;
        }
        List<Since> limits = new ArrayList<>(List.of(Since.ofClass(reference.owner(), declared)));
        reference.resolveIn(declared).ifPresent(member -> limits.add(Since.ofMember(member, declared)));
        Optional<String> mismatch = reference.mismatchIn(real);
        // Outside the versions that an annotation names, a member of another form is another member.
        boolean mayDiffer = limits.stream()
                .anyMatch(since -> since != Since.EVERY_SERVER && since.isAtOtherVersions(api));
        if (mismatch.isPresent() && !mayDiffer) {
            problems.add(reference + ": " + mismatch.get());
        } else {
            mismatch.ifPresent(how -> notes.add("In another form here, as declared: " + reference + ": " + how));
            count(reference.toString(), mismatch.isEmpty() && reference.resolveIn(real).isPresent(), limits);
        }
    }

    private boolean isUnchecked(String className) {
        String packageName = className.substring(0, Math.max(className.lastIndexOf('/'), 0));
        if (real.hasClass(className) || SERVER_API.matcher(className).matches() || real.hasPackage(packageName)) {
            return false;
        }
        absentPackages.add(packageName);
        unchecked++;
        return true;
    }

    private void count(String name, boolean isThere, List<Since> limits) {
        if (isThere) {
            linked++;
            return;
        }
        boolean needsSpigot = "bukkit".equals(api.kind()) && SPIGOT_ONLY.matcher(name).find();
        if (!needsSpigot && limits.stream().allMatch(since -> since.includes(api))) {
            problems.add(name + ": missing");
            return;
        }
        absent++;
        if (!needsSpigot && limits.stream().allMatch(since -> since == Since.EVERY_SERVER)) {
            notes.add("Not in this API, which is older than 1.8.8: " + name);
        }
    }

    private void checkSupertypes(ClassNode type) {
        real.find(type.superName).filter(Member::isInterface)
                .ifPresent(parent -> problems.add(type.name + ": extends the interface " + parent.name));
        type.interfaces.stream().map(real::find).flatMap(Optional::stream).filter(parent -> !Member.isInterface(parent))
                .forEach(parent -> problems.add(type.name + ": implements the class " + parent.name));
        if ((type.access & Opcodes.ACC_ABSTRACT) != 0 || !hasAllSupertypes(type.name)) {
            return;
        }
        List<Member> members = Member.allOf(type.name, real).toList();
        for (Member wanted : members) {
            if (wanted.is(Opcodes.ACC_ABSTRACT) && members.stream()
                    .noneMatch(it -> !it.is(Opcodes.ACC_ABSTRACT) && it.matches(wanted.name(), wanted.descriptor()))) {
                problems.add(type.name + ": does not implement " + wanted.name() + " " + wanted.descriptor());
            }
        }
    }
}
