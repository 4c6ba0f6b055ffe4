package soak.meter;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AdviceAdapter;
import org.objectweb.asm.commons.Method;

/** Puts the {@link Meter} around every method that a server could call, in the jars that it is given. */
public final class Weaver extends ClassVisitor {
    /** Not the bridge and Reflection, which only the plugin itself calls. */
    private static final String METERED =
            "/(org/nativekb/(?!bridge/|platform/Reflection)|soak/witness/(Journal|Rings)).*\\.class";
    /** These give a click back to the server, which then does its whole attack inside them. */
    private static final List<String> HANDOVERS =
            Arrays.asList("org/nativekb/platform/Connection.handleAttack",
                    "org/nativekb/platform/Connection.handleSwing", "org/nativekb/platform/AttackEvents.replay");
    private static final Set<String> UNSEEN_HANDOVERS = new HashSet<>(HANDOVERS);
    private static final Type METER = Type.getType(Meter.class);

    private final String type;

    private Weaver(ClassWriter writer, String type) {
        super(Opcodes.ASM9, writer);
        this.type = type;
    }

    public static void main(String[] jars) throws IOException {
        for (String jar : jars) {
            try (FileSystem files = FileSystems.newFileSystem(Paths.get(jar), (ClassLoader) null)) {
                for (Path file : Files.walk(files.getPath("/")).collect(Collectors.toList())) {
                    if (file.toString().matches(METERED)) {
                        Files.write(file, weave(new ClassReader(Files.readAllBytes(file))));
                    }
                }
            }
        }
        if (!UNSEEN_HANDOVERS.isEmpty()) {
            throw new IllegalStateException("The plugin has no " + UNSEEN_HANDOVERS);
        }
    }

    private static byte[] weave(ClassReader reader) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        reader.accept(new Weaver(writer, reader.getClassName()), ClassReader.EXPAND_FRAMES);
        return writer.toByteArray();
    }

    private int ownerOf(String method) {
        if (HANDOVERS.contains(type + "." + method)) {
            UNSEEN_HANDOVERS.remove(type + "." + method);
            return Meter.SERVER;
        } else if (type.startsWith("soak/")) {
            return Meter.WITNESS;
        }
        return type.contains("/command/") ? Meter.COMMANDS : Meter.FIGHT;
    }

    /** An exception skips the call of leave, and the method that catches it makes up for that. */
    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        MethodVisitor plain = super.visitMethod(access, name, descriptor, signature, thrown);
        return name.startsWith("<") ? plain : new AdviceAdapter(api, plain, access, name, descriptor) {
            private int previous;

            @Override
            protected void onMethodEnter() {
                previous = newLocal(Type.INT_TYPE);
                push(ownerOf(name));
                invokeStatic(METER, Method.getMethod("int enter(int)"));
                storeLocal(previous);
            }

            @Override
            protected void onMethodExit(int opcode) {
                if (opcode != ATHROW) {
                    loadLocal(previous);
                    invokeStatic(METER, Method.getMethod("void leave(int)"));
                }
            }
        };
    }
}
