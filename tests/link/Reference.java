package link;

import java.util.Optional;
import org.objectweb.asm.Opcodes;

/** A field, method or constructor as the bytecode that uses it names it. */
record Reference(String owner, String name, String descriptor, boolean isStatic, boolean inInterface) {
    Optional<Member> resolveIn(ClassIndex index) {
        return Member.allOf(owner, index).filter(member -> member.matches(name, descriptor)).findFirst();
    }

    /** Says how the member differs, if it is there in a form that the JVM would refuse. An overload is another. */
    Optional<String> mismatchIn(ClassIndex index) {
        Member member = resolveIn(index).orElse(null);
        if (member == null) {
            return Member.allOf(owner, index)
                    .filter(other -> other.name().equals(name))
                    .filter(other -> parameters(other.descriptor()).equals(parameters(descriptor)))
                    .findFirst().map(other -> "its descriptor is " + other.descriptor());
        }
        boolean isMethod = descriptor.startsWith("(");
        if (isMethod && Member.isInterface(index.find(owner).orElseThrow()) != inInterface) {
            return Optional.of(inInterface ? "the owner is a class" : "the owner is an interface");
        }
        if (member.is(Opcodes.ACC_STATIC) != isStatic) {
            return Optional.of(isStatic ? "it is not static" : "it is static");
        }
        return member.is(Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED) ? Optional.empty()
                : Optional.of("it is not accessible");
    }

    @Override
    public String toString() {
        return owner + "." + name + " " + descriptor;
    }

    /** Empty for a field. */
    private static String parameters(String descriptor) {
        return descriptor.substring(0, descriptor.indexOf(')') + 1);
    }
}
