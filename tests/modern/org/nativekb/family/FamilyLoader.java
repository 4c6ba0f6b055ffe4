package org.nativekb.family;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nativekb.host.ApiVersion;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Loads the plugin, the stand-in and the tests anew for one family. The stand-in has every server's classes and
 * members. Those that this family lacks are removed or get another name, under which the tests still link and the
 * plugin finds nothing. The plugin's own classes are loaded as they are.
 */
final class FamilyLoader extends ClassLoader {
    private static final Pattern SHARED =
            Pattern.compile("(java|jdk|sun|com.sun|io.netty|org.(junit|opentest4j|apiguardian|nativekb.family))\\..*");
    private static final String ADDITIONS = "org/nativekb/modern/Additions$To";
    private static final String CONNECTION = GameNames.OLD + "PlayerConnection";
    private static final String CONNECTION_BASE = GameNames.NEWER + "CommonListener";
    private static final String ENTITY = GameNames.OLD + "Entity";
    private static final String RANDOM = GameNames.NEWER + "RandomSource";

    private static final String ABSENT = "absent/";

    private final ApiVersion api;
    private final GameNames game;
    private final UnaryOperator<ClassNode> edit;
    private final Map<String, Boolean> presence = new HashMap<>();
    private final Map<String, String> classNames = new HashMap<>();
    private final Map<String, String> memberNames = new HashMap<>();

    FamilyLoader(Family family) {
        this(family, UnaryOperator.identity());
    }

    /** {@code edit} is given each class but the plugin's, under its compiled names. */
    FamilyLoader(Family family, UnaryOperator<ClassNode> edit) {
        super(family.name(), FamilyLoader.class.getClassLoader());
        this.edit = edit;
        api = family.api;
        game = new GameNames(family);
        memberNames.putAll(game.members);
        classNames.putAll(family.moved);
        Stream.of(Feature.values()).filter(feature -> !feature.isPresent())
                .flatMap(absent -> absent.names.stream())
                .forEach(name -> (name.contains("/") ? classNames : memberNames).put(name, hidden(name)));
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
                .map(rule -> wanted.replace(rule.getValue(), rule.getKey()))
                .orElse(swapOuter(wanted.replaceFirst("^" + ABSENT, ""), game.shapes));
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
        api.removeOthersMembers(type);
        String additions = ADDITIONS + type.name.substring(type.name.lastIndexOf('/') + 1);
        if (type.name.matches("org/bukkit/[^$]*") && getResource(additions + ".class") != null) {
            add(read(additions), type);
        } else if (CONNECTION.equals(type.name) && game.classes.containsKey(CONNECTION_BASE)) {
            moveNetworkManagerUp(type);
        } else if (ENTITY.equals(type.name) && game.classes.containsKey(RANDOM)) {
            useGamesRandom(type);
        }
        ClassWriter writer = new ClassWriter(0);
        edit.apply(type).accept(new ClassRemapper(writer, new Remapper() {
            @Override
            public String map(String name) {
                return rename(name.equals(additions) ? type.name : name);
            }

            @Override
            public String mapMethodName(String owner, String name, String descriptor) {
                return owner.startsWith("io/netty/") ? name : memberNames.getOrDefault(name, name);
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
        return isPresent(className.split("\\$")[0]) ? swapOuter(className, game.classes) : ABSENT + className;
    }

    private boolean isPresent(String className) {
        return className.startsWith("java/")
                || presence.computeIfAbsent(className,
                        name -> getResource(name + ".class") == null || api.has(read(name)));
    }

    private ClassNode read(String className) {
        try (InputStream input = getResourceAsStream(className + ".class")) {
            ClassNode type = new ClassNode();
            new ClassReader(input).accept(type, 0);
            return type;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Each takes the place of the declaration's own, if this family has that. */
    private static void add(ClassNode additions, ClassNode type) {
        type.methods.replaceAll(declared -> additions.methods.stream()
                .filter(added -> added.name.equals(declared.name) && added.desc.equals(declared.desc)).findAny()
                .orElse(declared));
    }

    private static String swapOuter(String className, Map<String, String> names) {
        String outer = className.split("\\$")[0];
        return names.getOrDefault(className, names.getOrDefault(outer, outer) + className.substring(outer.length()));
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

    private static void useGamesRandom(ClassNode entity) {
        String descriptor = "L" + RANDOM + ";";
        entity.fields.stream().filter(field -> "random".equals(field.name)).forEach(field -> field.desc = descriptor);
        entity.methods.forEach(method -> method.instructions.forEach(step -> {
            if (step instanceof FieldInsnNode use && "random".equals(use.name)) {
                use.desc = descriptor;
            } else if (step instanceof TypeInsnNode creation && "java/util/Random".equals(creation.desc)) {
                creation.desc = RANDOM + "$Legacy";
            } else if (step instanceof MethodInsnNode call && "java/util/Random".equals(call.owner)) {
                call.itf = call.getOpcode() == Opcodes.INVOKEVIRTUAL;
                call.owner = call.itf ? RANDOM : RANDOM + "$Legacy";
                call.setOpcode(call.itf ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKESPECIAL);
            }
        }));
    }

    /** A class loses its simple name too, and a nested one stays in its outer one. */
    private static String hidden(String name) {
        return name.endsWith("/") ? "hidden_" + name : name.replaceFirst("[^/$]+$", "Hidden$0");
    }
}
