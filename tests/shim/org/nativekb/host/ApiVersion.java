package org.nativekb.host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;

/** One server's share of the declarations, by their marks. scripts/link-check holds those marks to the real APIs. */
public record ApiVersion(String version, boolean isPaper) {
    private static final String SINCE = "Lorg/nativekb/declarations/Since;";

    /** {@code ApiVersion DECLARATIONS FOLDER} copies the classes of Spigot 1.8.8 into the folder. */
    public static void main(String[] folders) throws IOException {
        ApiVersion api = new ApiVersion("1.8.8", false);
        Path from = Path.of(folders[0]);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                if (api.has(type)) {
                    api.removeOthersMembers(type);
                    ClassWriter writer = new ClassWriter(0);
                    type.accept(writer);
                    Path copy = Path.of(folders[1]).resolve(from.relativize(file));
                    Files.createDirectories(copy.getParent());
                    Files.write(copy, writer.toByteArray());
                }
            }
        }
    }

    /** False for an empty version. */
    public boolean isAtLeast(String other) {
        return !other.isEmpty() && Arrays.compare(numbersOf(version), numbersOf(other)) >= 0;
    }

    public boolean has(ClassNode type) {
        return has(type.invisibleAnnotations);
    }

    /** A field is only renamed, since its class sets it. */
    public void removeOthersMembers(ClassNode type) {
        type.methods.removeIf(method -> !has(method.invisibleAnnotations));
        for (FieldNode field : type.fields) {
            if (!has(field.invisibleAnnotations)) {
                type.methods.forEach(method -> method.instructions.forEach(step -> {
                    if (step instanceof FieldInsnNode use && use.owner.equals(type.name)
                            && use.name.equals(field.name)) {
                        use.name = "hidden" + use.name;
                    }
                }));
                field.name = "hidden" + field.name;
            }
        }
    }

    private boolean has(List<AnnotationNode> annotations) {
        return Stream.ofNullable(annotations).flatMap(List::stream).filter(mark -> SINCE.equals(mark.desc))
                .allMatch(since -> !isAtLeast(valueOf(since, "until"))
                        && (isAtLeast(valueOf(since, "spigot")) || isPaper && isAtLeast(valueOf(since, "paper"))));
    }

    /** ASM lists names and values in turn. */
    private static String valueOf(AnnotationNode since, String name) {
        int index = since.values == null ? -1 : since.values.indexOf(name);
        return index < 0 ? "" : (String) since.values.get(index + 1);
    }

    private static int[] numbersOf(String version) {
        return Arrays.stream(version.split("\\.")).mapToInt(Integer::parseInt).toArray();
    }
}
