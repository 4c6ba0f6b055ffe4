package link;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** A field, method or constructor as its class declares it. */
record Member(ClassNode owner, String name, String descriptor, int access, List<AnnotationNode> annotations) {
    static Stream<Member> declaredIn(ClassNode type) {
        return Stream.concat(
                type.fields.stream().map(it -> new Member(type, it.name, it.desc, it.access, it.invisibleAnnotations)),
                type.methods.stream()
                        .map(it -> new Member(type, it.name, it.desc, it.access, it.invisibleAnnotations)));
    }

    /** With those that the class inherits, nearest first. */
    static Stream<Member> allOf(String className, ClassIndex index) {
        return index.withSupertypes(className).stream().map(index::find).flatMap(Optional::stream)
                .flatMap(Member::declaredIn)
                .filter(member -> !"<init>".equals(member.name) || member.owner.name.equals(className));
    }

    static boolean isInterface(ClassNode type) {
        return (type.access & Opcodes.ACC_INTERFACE) != 0;
    }

    boolean is(int modifiers) {
        return (access & modifiers) != 0;
    }

    boolean matches(String otherName, String otherDescriptor) {
        return name.equals(otherName) && descriptor.equals(otherDescriptor);
    }
}
