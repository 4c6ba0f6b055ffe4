package org.nativekb.bridge;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.nativekb.loader.LibraryException;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** The jar's classes and methods, found by reflection, so that a new one is tested or fails a test. */
final class Shim {
    private static final List<Class<?>> REFUSALS = List.of(NullPointerException.class, IllegalArgumentException.class,
            IllegalStateException.class, IndexOutOfBoundsException.class, InvalidInputException.class,
            LibraryException.class);

    private Shim() {
    }

    /**
     * Those of a package, such as "org/nativekb/", and of the packages in it. Only 1.7 can load those for its Netty.
     */
    static List<Class<?>> classesIn(String folder) {
        try (JarFile jar = new JarFile(System.getProperty("plugin.jar"))) {
            return jar.stream().map(JarEntry::getName).filter(name -> name.matches(folder + ".*\\.class"))
                    .filter(name -> !name.contains("RelocatedConnection")).<Class<?>>map(Shim::classIn).toList();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static Class<?> classIn(String file) {
        try {
            return Class.forName(file.replace(".class", "").replace('/', '.'), false, Shim.class.getClassLoader());
        } catch (ClassNotFoundException failure) {
            throw new AssertionError(failure);
        }
    }

    /** Reads the class's file, because reflection fails on a class whose methods name a newer server's API. */
    static boolean hasNativeMethods(Class<?> type) {
        try (InputStream file = type.getResourceAsStream("/" + type.getName().replace('.', '/') + ".class")) {
            ClassNode node = new ClassNode();
            new ClassReader(file).accept(node, ClassReader.SKIP_CODE);
            return node.methods.stream().anyMatch(method -> Modifier.isNative(method.access));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    static Stream<Method> methodsOf(Class<?> type, int modifier) {
        return Arrays.stream(type.getDeclaredMethods()).filter(method -> (method.getModifiers() & modifier) != 0)
                .sorted(Comparator.comparing(Method::toString));
    }

    static String nameOf(Executable method) {
        return method.getDeclaringClass().getSimpleName() + "." + method.getName();
    }

    /** Returns the result, or the exception of a call that was refused. Any other exception fails the test. */
    static Object call(Executable method, Object receiver, Object... arguments) {
        try {
            method.setAccessible(true);
            return method instanceof Constructor<?> constructor ? constructor.newInstance(arguments)
                    : ((Method) method).invoke(receiver, arguments);
        } catch (InvocationTargetException thrown) {
            Throwable cause = thrown.getCause();
            return REFUSALS.stream().anyMatch(type -> type.isInstance(cause)) ? cause : fail(method.toString(), cause);
        } catch (ReflectiveOperationException failure) {
            throw new AssertionError(failure);
        }
    }
}
