package link;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** The classes and members that some class files refer to. */
final class References {
    private final Set<String> classes = new TreeSet<>();
    private final Set<Reference> members = new HashSet<>();

    Set<String> classes() {
        return classes;
    }

    Set<Reference> members() {
        return members;
    }

    void read(byte[] classFile) {
        // A remapper is shown every class name, wherever it stands, provided that a writer asks for the whole class.
        Remapper classCollector = new Remapper() {
            @Override
            public String map(String internalName) {
                classes.add(internalName);
                return internalName;
            }
        };
        ClassVisitor collector = new ClassVisitor(Opcodes.ASM9, new ClassRemapper(new ClassWriter(0), classCollector)) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return new MemberCollector(super.visitMethod(access, name, type, signature, thrown));
            }
        };
        new ClassReader(classFile).accept(collector, 0);
    }

    private void add(String owner, String name, String descriptor, boolean isStatic, boolean inInterface) {
        // An array's clone() is made by the JVM.
        if (!owner.startsWith("[")) {
            members.add(new Reference(owner, name, descriptor, isStatic, inInterface));
        }
    }

    private final class MemberCollector extends MethodVisitor {
        MemberCollector(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            add(owner, name, descriptor, opcode == Opcodes.GETSTATIC || opcode == Opcodes.PUTSTATIC, false);
            super.visitFieldInsn(opcode, owner, name, descriptor);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean inInterface) {
            add(owner, name, descriptor, opcode == Opcodes.INVOKESTATIC, inInterface);
            super.visitMethodInsn(opcode, owner, name, descriptor, inInterface);
        }

        /** Method references, such as {@code Player::getName}, are arguments of an invokedynamic. */
        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            // A lambda has to fit the method of the interface that it stands for.
            if ("java/lang/invoke/LambdaMetafactory".equals(bootstrap.getOwner())) {
                add(Type.getReturnType(descriptor).getInternalName(), name, arguments[0].toString(), false, true);
            }
            for (Object argument : arguments) {
                if (argument instanceof Handle) {
                    Handle target = (Handle) argument;
                    boolean isStatic = target.getTag() == Opcodes.H_INVOKESTATIC;
                    add(target.getOwner(), target.getName(), target.getDesc(), isStatic, target.isInterface());
                }
            }
            super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
        }
    }
}
