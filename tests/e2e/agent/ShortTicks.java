package e2e.agent;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes an old server's main loop start a tick every millisecond, and changes nothing inside the tick. The probe holds
 * the server between ticks, so waiting out the other 49 ms would only slow the suite. Newer servers have an API for it.
 */
public final class ShortTicks implements ClassFileTransformer {
    private static final long TICK_MILLIS = 50;
    private static final long TICK_NANOS = 50_000_000;

    public static void premain(String options, Instrumentation instrumentation) {
        instrumentation.addTransformer(new ShortTicks());
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
        if (name == null || !name.startsWith("net/minecraft/") || !name.endsWith("/MinecraftServer")) {
            return null;
        }
        ClassWriter writer = new ClassWriter(0);
        new ClassReader(bytes).accept(new ClassVisitor(Opcodes.ASM5, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String method, String type, String generic, String[] faults) {
                MethodVisitor next = super.visitMethod(access, method, type, generic, faults);
                return "run".equals(method) ? new MainLoop(next) : next;
            }
        }, 0);
        return writer.toByteArray();
    }

    private static final class MainLoop extends MethodVisitor {
        MainLoop(MethodVisitor next) {
            super(Opcodes.ASM5, next);
        }

        @Override
        public void visitLdcInsn(Object value) {
            boolean isTick = value.equals(TICK_MILLIS) || value.equals(TICK_NANOS);
            super.visitLdcInsn(isTick ? (Object) ((Long) value / TICK_MILLIS) : value);
        }
    }
}
