package soak.meter;

import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AdviceAdapter;
import org.objectweb.asm.commons.Method;
import soak.meter.Meter.Owner;

/**
 * A Java agent that puts the {@link Meter} around the methods where the owner of the time can change. The plugin's
 * other methods stay as they are, so the JIT treats them as on any server.
 */
public final class Weaver implements ClassFileTransformer {
    private static final String PLUGIN_PACKAGE = "org/nativekb/";
    private static final Pattern CLASSES = Pattern.compile(
            "org/nativekb/.*|soak/observer/(Journal|Rings|Props)|net/minecraft/.*/MinecraftServer|.*/IAsyncHandler");
    /** All but the last give a click back to the server, which does its whole attack inside them. */
    private static final Pattern SERVER_METHODS = Pattern.compile(
            ".*Connection\\.putBack|AttackEvents\\.attack|IAsyncHandler\\.doRunnable");
    /** WindSpigot polls for tasks 10,000 times a second between its ticks, which is not tick time. */
    private static final Pattern IDLE_METHODS = Pattern.compile("IAsyncHandler\\.controlTerminate");
    private static final Pattern RELAYS = Pattern.compile("(Listeners|AroundListener|RegionScheduler)\\..*");
    /** The low byte of a class file's version. */
    private static final int VERSION = 7;
    private static final Type METER = Type.getType(Meter.class);

    /** As "class.method". The server can call a lambda or a method reference that the plugin has given it. */
    private final Set<String> lambdaTargets = new HashSet<>();

    private Weaver(String pluginJar) throws IOException {
        try (ZipFile jar = new ZipFile(pluginJar)) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    findLambdas(new ClassReader(jar.getInputStream(entry)));
                }
            }
        }
    }

    public static void premain(String pluginJar, Instrumentation instrumentation) throws IOException {
        instrumentation.addTransformer(new Weaver(pluginJar));
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
        if (name == null || name.contains("$$") || !CLASSES.matcher(name).matches()) {
            return null;
        }
        try {
            // ASM refuses a version that is newer than it knows, although nothing that it reads has changed.
            byte[] readable = bytes.clone();
            readable[VERSION] = (byte) Math.min(bytes[VERSION], Opcodes.V17);
            byte[] woven = weave(new ClassReader(readable));
            woven[VERSION] = bytes[VERSION];
            return woven;
        } catch (RuntimeException failure) {
            // The JVM would drop it silently. The soak fails on an exception in the console.
            failure.printStackTrace();
            return null;
        }
    }

    private void findLambdas(ClassReader reader) {
        MethodVisitor finder = new MethodVisitor(Opcodes.ASM9) {
            @Override
            public void visitInvokeDynamicInsn(String name, String descriptor, Handle factory, Object... arguments) {
                Handle target = (Handle) arguments[1];
                lambdaTargets.add(target.getOwner() + "." + target.getName());
            }
        };
        reader.accept(new ClassVisitor(Opcodes.ASM9) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                return finder;
            }
        }, 0);
    }

    private byte[] weave(ClassReader reader) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        reader.accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String generic, String[] thrown) {
                MethodVisitor plain = super.visitMethod(access, name, type, generic, thrown);
                if (reader.getClassName().endsWith("/MinecraftServer")) {
                    return new ParkRedirect(plain);
                }
                Owner owner = name.startsWith("<") ? null : ownerOf(reader, access, name);
                return owner == null ? plain : new Advice(plain, access, name, type, owner, reader.getClassName());
            }
        }, ClassReader.EXPAND_FRAMES);
        return writer.toByteArray();
    }

    /** Null for a method that is left alone. */
    private Owner ownerOf(ClassReader reader, int access, String name) {
        String type = reader.getClassName();
        String shortName = type.substring(type.lastIndexOf('/') + 1) + "." + name;
        if (SERVER_METHODS.matcher(shortName).matches()) {
            return Owner.SERVER;
        } else if (IDLE_METHODS.matcher(shortName).matches()) {
            return Owner.IDLE;
        } else if (type.startsWith("soak/")) {
            return Owner.OBSERVER;
        }
        boolean isPublicMember = (access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC)) == Opcodes.ACC_PUBLIC;
        boolean isEntry = lambdaTargets.contains(type + "." + name) || isPublicMember && hasForeignType(reader);
        if (!type.startsWith(PLUGIN_PACKAGE) || !isEntry) {
            return null;
        }
        return RELAYS.matcher(shortName).matches() ? Owner.RELAY : Owner.PLUGIN;
    }

    /** Whether the server could know it as a listener, a task, a command or the like. */
    private static boolean hasForeignType(ClassReader reader) {
        return Stream.concat(Stream.of(reader.getSuperName()), Stream.of(reader.getInterfaces()))
                .anyMatch(above -> !above.startsWith(PLUGIN_PACKAGE) && !"java/lang/Object".equals(above));
    }

    /** Paper wakes for every packet between its ticks. Going to sleep and waking is not tick time. */
    private static final class ParkRedirect extends MethodVisitor {
        ParkRedirect(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String type, boolean isInterface) {
            boolean isPark = "parkNanos(Ljava/lang/Object;J)V".equals(name + type);
            super.visitMethodInsn(opcode, isPark ? METER.getInternalName() : owner, name, type, isInterface);
        }
    }

    /** An exception skips the call of leave. The soak fails on one anyway. */
    private static final class Advice extends AdviceAdapter {
        private final int account;
        private final boolean isPlugin;
        private int previous;

        Advice(MethodVisitor next, int access, String name, String descriptor, Owner owner, String type) {
            super(Opcodes.ASM9, next, access, name, descriptor);
            account = Meter.addAccount(owner, type.replace(PLUGIN_PACKAGE, "") + "." + name);
            isPlugin = owner == Owner.PLUGIN || owner == Owner.RELAY;
        }

        @Override
        protected void onMethodEnter() {
            previous = newLocal(Type.INT_TYPE);
            push(account);
            push(isPlugin);
            invokeStatic(METER, Method.getMethod("int enter(int, boolean)"));
            storeLocal(previous);
        }

        @Override
        protected void onMethodExit(int opcode) {
            if (opcode != ATHROW) {
                loadLocal(previous);
                invokeStatic(METER, Method.getMethod("void leave(int)"));
            }
        }
    }
}
