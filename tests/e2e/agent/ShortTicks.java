package e2e.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Arrays;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Makes a server's main loop start a tick every millisecond, and changes nothing inside the tick. The probe holds the
 * server between ticks, so waiting out the other 49 ms would only slow the suite. From 1.20.3 there is an API for it.
 */
public final class ShortTicks implements ClassFileTransformer {
    private static final long TICK_MILLIS = 50;
    private static final long TICK_NANOS = 50_000_000;
    private static final long PATIENCE_MILLIS = 10_000;

    public static void premain(String options, Instrumentation instrumentation) {
        instrumentation.addTransformer(new ShortTicks());
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
        if (name == null || !name.startsWith("net/minecraft/") || !name.endsWith("/MinecraftServer")) {
            return null;
        }
        ClassNode server = new ClassNode();
        new ClassReader(bytes).accept(server, 0);
        server.methods.stream().filter(ShortTicks::isMainLoop).flatMap(ShortTicks::constants)
                .forEach(ShortTicks::shorten);
        ClassWriter writer = new ClassWriter(0);
        server.accept(writer);
        return writer.toByteArray();
    }

    /** From 1.16 its name is obfuscated. */
    private static boolean isMainLoop(MethodNode method) {
        return "run".equals(method.name)
                || constants(method).anyMatch(constant -> constant.cst.toString().startsWith("Can't keep up"));
    }

    private static Stream<LdcInsnNode> constants(MethodNode method) {
        return Arrays.stream(method.instructions.toArray()).filter(LdcInsnNode.class::isInstance)
                .map(LdcInsnNode.class::cast);
    }

    private static void shorten(LdcInsnNode constant) {
        if (constant.cst.equals(TICK_MILLIS) && constant.getPrevious().getOpcode() == Opcodes.INVOKESTATIC) {
            // Added to the clock, this is how long waiting packets may take. A slow machine must not put any off.
            constant.cst = PATIENCE_MILLIS;
        } else if (constant.cst.equals(TICK_MILLIS) || constant.cst.equals(TICK_NANOS)) {
            constant.cst = (Long) constant.cst / TICK_MILLIS;
        }
    }
}
