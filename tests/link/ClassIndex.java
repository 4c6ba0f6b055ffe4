package link;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** The files of some jars and folders, over the JDK's classes. A class is only read, and never loaded or run. */
final class ClassIndex {
    private static final int MAJOR_VERSION_OFFSET = 7;

    private final Map<String, Callable<InputStream>> files = new LinkedHashMap<>();
    private final Map<String, Optional<ClassNode>> classes = new HashMap<>();

    /** As on a class path, the first file of a name wins, and a jar brings those that its manifest names. */
    ClassIndex(List<Path> paths) throws IOException {
        for (Path path : paths) {
            add(path);
        }
    }

    Set<String> fileNames() {
        return files.keySet();
    }

    /** Leaves the JDK out. */
    boolean hasClass(String name) {
        return files.containsKey(name + ".class");
    }

    boolean hasPackage(String name) {
        return files.keySet().stream().anyMatch(file -> file.startsWith(name + "/") && file.endsWith(".class"));
    }

    byte[] read(String fileName) {
        return readAll(files.get(fileName));
    }

    Optional<ClassNode> find(String name) {
        return classes.computeIfAbsent(name, this::parse);
    }

    /** The class, its superclasses and then their interfaces: the order in which the JVM looks for a member. */
    List<String> withSupertypes(String name) {
        List<String> names = new ArrayList<>();
        for (String next = name; next != null; next = find(next).map(type -> type.superName).orElse(null)) {
            names.add(next);
        }
        for (int i = 0; i < names.size(); i++) {
            find(names.get(i)).ifPresent(type ->
                    type.interfaces.stream().filter(parent -> !names.contains(parent)).forEach(names::add));
        }
        return names;
    }

    private void add(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            try (Stream<Path> all = Files.walk(path)) {
                all.forEach(file -> files.putIfAbsent(path.relativize(file).toString(),
                        () -> Files.newInputStream(file)));
            }
            return;
        }
        JarFile jar = new JarFile(path.toFile(), false);
        Collections.list(jar.entries())
                .forEach(entry -> files.putIfAbsent(entry.getName(), () -> jar.getInputStream(entry)));
        Manifest manifest = jar.getManifest();
        String classPath = manifest == null ? null : manifest.getMainAttributes().getValue("Class-Path");
        for (String name : classPath == null ? new String[0] : classPath.trim().split(" +")) {
            Path named = path.resolveSibling(name.replaceFirst("^file:", ""));
            if (Files.exists(named) && !Files.isSameFile(named, path)) {
                add(named);
            }
        }
    }

    private Optional<ClassNode> parse(String name) {
        String file = name + ".class";
        ClassLoader jdk = ClassLoader.getPlatformClassLoader();
        if (!hasClass(name) && jdk.getResource(file) == null) {
            return Optional.empty();
        }
        byte[] bytes = hasClass(name) ? read(file) : readAll(() -> jdk.getResourceAsStream(file));
        // ASM refuses a class that is newer than itself, though the parts that are read here do not change.
        bytes[MAJOR_VERSION_OFFSET] = Opcodes.V1_8;
        ClassNode type = new ClassNode();
        new ClassReader(bytes).accept(type, ClassReader.SKIP_CODE);
        return Optional.of(type);
    }

    private static byte[] readAll(Callable<InputStream> file) {
        try (InputStream stream = file.call()) {
            return stream.readAllBytes();
        } catch (Exception e) {
            throw new UncheckedIOException(new IOException(e));
        }
    }
}
