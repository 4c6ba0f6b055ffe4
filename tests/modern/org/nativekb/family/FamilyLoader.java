package org.nativekb.family;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Loads the plugin, the stand-in and the tests anew for one family. The stand-in has every server's classes and
 * members. Those that this family lacks get another name, under which the tests still link and the plugin finds
 * nothing. The plugin's own classes are loaded as they are.
 */
final class FamilyLoader extends ClassLoader {
    private static final Pattern SHARED =
            Pattern.compile("(java|jdk|sun|io.netty|org.(junit|opentest4j|apiguardian|nativekb.family))\\..*");
    private static final String ADDITIONS = "org/nativekb/modern/Additions$To";
    private static final String CONNECTION = GameNames.OLD + "PlayerConnection";
    private static final String CONNECTION_BASE = GameNames.NEWER + "CommonListener";

    private final GameNames game;
    private final Map<String, String> classNames = new HashMap<>();
    private final Map<String, String> memberNames = new HashMap<>();

    FamilyLoader(Family family) {
        super(family.name(), FamilyLoader.class.getClassLoader());
        game = new GameNames(family);
        memberNames.putAll(game.members);
        classNames.putAll(family.moved);
        Stream.of(Feature.values()).filter(feature -> !family.features.contains(feature))
                .flatMap(absent -> absent.names.stream())
                .forEach(name -> (name.matches("[^(]*/.*") ? classNames : memberNames)
                        .put(name, hidden(name.split("\\(")[0])));
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Class<?> loaded = SHARED.matcher(name).matches() ? getParent().loadClass(name) : findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String wanted = name.replace('.', '/');
        String compiled = classNames.entrySet().stream().filter(rule -> wanted.startsWith(rule.getValue())).findAny()
                .map(rule -> wanted.replace(rule.getValue(), rule.getKey())).orElse(swapOuter(wanted, game.shapes));
        URL file = getResource(compiled + ".class");
        if (file == null || !rename(compiled).equals(wanted)) {
            throw new ClassNotFoundException(name);
        }
        try (InputStream input = file.openStream()) {
            byte[] bytes = "jar".equals(file.getProtocol()) ? input.readAllBytes() : adapt(new ClassReader(input));
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException failure) {
            throw new ClassNotFoundException(name, failure);
        }
    }

    private byte[] adapt(ClassReader reader) {
        ClassNode type = new ClassNode();
        reader.accept(type, 0);
        String additions = ADDITIONS + type.name.substring(type.name.lastIndexOf('/') + 1);
        if (type.name.matches("org/bukkit/[^$]*") && getResource(additions + ".class") != null) {
            type.interfaces.add(additions);
        } else if (CONNECTION.equals(type.name) && game.classes.containsKey(CONNECTION_BASE)) {
            moveNetworkManagerUp(type);
        }
        ClassWriter writer = new ClassWriter(0);
        type.accept(new ClassRemapper(writer, new Remapper() {
            @Override
            public String map(String name) {
                return rename(name);
            }

            @Override
            public String mapMethodName(String owner, String name, String descriptor) {
                return owner.startsWith("io/netty/") ? name
                        : memberNames.getOrDefault(name + descriptor, memberNames.getOrDefault(name, name));
            }

            @Override
            public String mapFieldName(String owner, String name, String descriptor) {
                return memberNames.getOrDefault(name, name);
            }
        }));
        return writer.toByteArray();
    }

    private String rename(String className) {
        for (Map.Entry<String, String> rule : classNames.entrySet()) {
            if (className.startsWith(rule.getKey())) {
                return className.replace(rule.getKey(), rule.getValue());
            }
        }
        return swapOuter(className, game.classes);
    }

    private static String swapOuter(String className, Map<String, String> names) {
        String outer = className.split("\\$")[0];
        return names.getOrDefault(outer, outer) + className.substring(outer.length());
    }

    private static void moveNetworkManagerUp(ClassNode connection) {
        connection.superName = CONNECTION_BASE;
        connection.fields.removeIf(field -> "networkManager".equals(field.name));
        connection.methods.stream().filter(method -> "<init>".equals(method.name))
                .forEach(constructor -> constructor.instructions.forEach(step -> {
                    if (step instanceof MethodInsnNode call && "java/lang/Object".equals(call.owner)) {
                        call.owner = CONNECTION_BASE;
                    }
                }));
    }

    /** A class loses its simple name too, and a nested one stays in its outer one. */
    private static String hidden(String name) {
        return name.endsWith("/") ? "hidden_" + name : name.replaceFirst("[^/$]+$", "Hidden$0");
    }
}
