package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.DataInputStream;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.Test;

class LoadingTest extends HostedTest {
    private static final File JAR = new File(System.getProperty("plugin.jar"));

    /** As the server does at each start and /reload. */
    private static JavaPlugin inNewClassLoader() throws Exception {
        ClassLoader withoutPlugin = new ClassLoader(LoadingTest.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("org.nativekb.") && !name.startsWith("org.nativekb.host.")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        return (JavaPlugin) new URLClassLoader(new URL[] {JAR.toURI().toURL()}, withoutPlugin)
                .loadClass("org.nativekb.plugin.NativeKbPlugin").getConstructor().newInstance();
    }

    private void enableWithProperty(String name, String value) throws Exception {
        String before = System.setProperty(name, value);
        try {
            host.write(CUSTOM);
            host.enable(inNewClassLoader());
        } finally {
            System.getProperties().compute(name, (key, changed) -> before);
        }
    }

    private void assertLoadFailed(String reason) {
        for (String text : List.of(host.console.read(), host.kb("reload"))) {
            assertContains(text, "the server uses its own knockback");
            assertContains(text, reason);
        }
        assertHitGives(VANILLA_PLAIN);
    }

    @Test
    void serverReloadsWorkAndLeaveNoCopyOfTheLibrary() throws Exception {
        host.write("default-profile: mmc");
        for (int reload = 0; reload < 3; reload++) {
            host.enable(inNewClassLoader());
            assertHitGives(MMC_PLAIN);
            host.disable();
            assertHitGives(VANILLA_PLAIN);
        }
        assertEquals(0, host.folder.resolve("lib").toFile().list().length);
    }

    @Test
    void aPlatformWithNoLibrary() throws Exception {
        enableWithProperty("os.arch", "sparc");
        assertLoadFailed("no library for linux-sparc");
    }

    @Test
    void aLibraryThatDoesNotLink() throws Exception {
        enableWithProperty("nativekb.library", host.folder.resolve("missing.so").toString());
        assertLoadFailed("missing.so");
    }

    @Test
    void aFolderThatCannotBeWrittenIsPassedOver() throws Exception {
        Files.createFile(host.folder.resolve("lib"));
        host.write("default-profile: mmc");
        host.enable(inNewClassLoader());
        assertHitGives(MMC_PLAIN);
    }

    @Test
    void theJarHoldsOnlyOurOwnJava8Classes() throws Exception {
        try (JarFile jar = new JarFile(JAR)) {
            List<JarEntry> classes = jar.stream().filter(entry -> entry.getName().endsWith(".class")).toList();
            assertTrue(classes.size() > 10);
            for (JarEntry entry : classes) {
                assertTrue(entry.getName().startsWith("org/nativekb/"), entry.getName());
                assertEquals(52, new DataInputStream(jar.getInputStream(entry)).readLong() & 0xFFFF, entry.getName());
            }
        }
    }
}
