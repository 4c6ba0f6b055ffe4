package e2e.link;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/**
 * {@code LinkCheck SERVER.jar... PLUGIN.jar} checks that all that the plugin refers to exists on the server, in the
 * form that it was compiled against. The JVM links lazily, so a fight alone would miss a mistake on a path that it does
 * not take. Prints each problem and exits with 1, or prints a summary.
 */
public final class LinkCheck {
    /** Checked only if PlaceholderAPI's jar is among the server's. */
    private static final String NEEDS_PLACEHOLDERS = "me/clip/.*|org/nativekb/integration/Expansion";

    private final ClassLoader loader;
    private final Set<String> problems = new TreeSet<>();

    private LinkCheck(ClassLoader loader) {
        this.loader = loader;
    }

    public static void main(String[] arguments) throws IOException {
        References references = readReferences(arguments[arguments.length - 1]);
        // The server comes first, as it does for a loaded plugin, and this program's own libraries are left out.
        URL[] jars = new URL[arguments.length];
        for (int i = 0; i < jars.length; i++) {
            jars[i] = Paths.get(arguments[i]).toUri().toURL();
        }
        LinkCheck check = new LinkCheck(new URLClassLoader(jars, ClassLoader.getSystemClassLoader().getParent()));
        boolean hasPlaceholders = check.loader.getResource("me/clip/placeholderapi/PlaceholderAPI.class") != null;
        Predicate<String> applies = name -> hasPlaceholders || !name.matches(NEEDS_PLACEHOLDERS);
        references.classes().stream().filter(applies).forEach(check::checkClass);
        references.members().stream().filter(member -> applies.test(member.owner())).forEach(check::checkMember);
        if (!check.problems.isEmpty()) {
            check.problems.forEach(System.out::println);
            System.exit(1);
        }
        System.out.println(references.classes().size() + " classes, " + references.members().size() + " members");
    }

    private static References readReferences(String path) throws IOException {
        References references = new References();
        try (JarFile jar = new JarFile(path)) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    try (InputStream classFile = jar.getInputStream(entry)) {
                        references.read(classFile);
                    }
                }
            }
        }
        return references;
    }

    /** Loading a class also checks that what it extends is a class, and what it implements an interface. */
    private void checkClass(String name) {
        try {
            Class<?> type = load(name);
            if (!Modifier.isAbstract(type.getModifiers())) {
                for (Method method : type.getMethods()) {
                    if (Modifier.isAbstract(method.getModifiers())) {
                        problems.add(name + ": does not implement " + method);
                    }
                }
            }
        } catch (ClassNotFoundException | LinkageError e) {
            problems.add(name + ": " + e);
        }
    }

    private void checkMember(MemberReference reference) {
        try {
            reference.problemIn(load(reference.owner())).ifPresent(why -> problems.add(reference + ": " + why));
        } catch (ClassNotFoundException | LinkageError e) {
            problems.add(reference + ": " + e);
        }
    }

    private Class<?> load(String internalName) throws ClassNotFoundException {
        return Class.forName(internalName.replace('/', '.'), false, loader);
    }
}
