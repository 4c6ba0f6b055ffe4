package e2e.link;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** A field, method or constructor as the bytecode names it. */
final class MemberReference {
    private static final String CONSTRUCTOR = "<init>";

    private final String owner;
    private final String name;
    private final String descriptor;
    private final boolean isStatic;
    private final boolean inInterface;

    MemberReference(String owner, String name, String descriptor, boolean isStatic, boolean inInterface) {
        this.owner = owner;
        this.name = name;
        this.descriptor = descriptor;
        this.isStatic = isStatic;
        this.inInterface = inInterface;
    }

    String owner() {
        return owner;
    }

    /** Says why the JVM would refuse this reference, given the real owner. */
    Optional<String> problemIn(Class<?> type) {
        if (!isField() && type.isInterface() != inInterface) {
            return Optional.of(type.isInterface() ? "the owner is an interface" : "the owner is a class");
        }
        Stream<Class<?>> searched = name.equals(CONSTRUCTOR) ? Stream.of(type) : withSupertypes(type);
        Member member = searched.flatMap(this::declaredIn).findFirst().orElse(null);
        if (member == null) {
            return Optional.of("no such member");
        }
        int modifiers = member.getModifiers();
        if (Modifier.isStatic(modifiers) != isStatic) {
            return Optional.of(isStatic ? "it is not static" : "it is static");
        }
        boolean isServers = member.getDeclaringClass().getName().matches("(org\\.bukkit|io\\.netty)\\..*");
        if (isServers && !Modifier.isPublic(modifiers) && !Modifier.isProtected(modifiers)) {
            return Optional.of("it is not accessible");
        }
        return Optional.empty();
    }

    @Override
    public String toString() {
        return (isStatic ? "static " : "") + (inInterface ? "interface " : "") + owner + "." + name + " " + descriptor;
    }

    private boolean isField() {
        return !descriptor.startsWith("(");
    }

    private Stream<? extends Member> declaredIn(Class<?> type) {
        if (isField()) {
            return Arrays.stream(type.getDeclaredFields()).filter(this::matches);
        }
        if (name.equals(CONSTRUCTOR)) {
            return Arrays.stream(type.getDeclaredConstructors()).filter(this::matches);
        }
        return Arrays.stream(type.getDeclaredMethods()).filter(this::matches);
    }

    private boolean matches(Field field) {
        return field.getName().equals(name) && Type.getDescriptor(field.getType()).equals(descriptor);
    }

    private boolean matches(Constructor<?> constructor) {
        return Type.getConstructorDescriptor(constructor).equals(descriptor);
    }

    private boolean matches(Method method) {
        return method.getName().equals(name) && Type.getMethodDescriptor(method).equals(descriptor);
    }

    private static Stream<Class<?>> withSupertypes(Class<?> type) {
        Class<?> superclass = type.isInterface() ? Object.class : type.getSuperclass();
        Stream<Class<?>> parents = Stream.concat(Stream.of(superclass), Arrays.stream(type.getInterfaces()));
        Stream<Class<?>> ancestors = parents.filter(Objects::nonNull).flatMap(MemberReference::withSupertypes);
        return Stream.concat(Stream.of(type), ancestors);
    }
}
