package org.nativekb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.bukkit.event.EventPriority;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nativekb.api.KnockbackEvent;
import org.nativekb.api.KnockbackService;

class LoadingTest extends HostedTest {
    private static final File JAR = new File(System.getProperty("plugin.jar"));

    /** As the server does at each start and /reload. */
    private static URLClassLoader newClassLoader(File jar, Class<?>... keptFromLastTime) throws Exception {
        ClassLoader withoutPlugin = new ClassLoader(LoadingTest.class.getClassLoader()) {
            @Override
            public URL getResource(String name) {
                return null;
            }

            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                for (Class<?> kept : keptFromLastTime) {
                    if (kept.getName().equals(name)) {
                        return kept;
                    }
                }
                if (name.startsWith("org.nativekb.") && !name.startsWith("org.nativekb.host.")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        return new URLClassLoader(new URL[] {jar.toURI().toURL()}, withoutPlugin);
    }

    private static JavaPlugin pluginIn(ClassLoader loader) throws Exception {
        return (JavaPlugin) loader.loadClass("org.nativekb.plugin.NativeKbPlugin").getConstructor().newInstance();
    }

    private static JavaPlugin inNewClassLoader() throws Exception {
        return pluginIn(newClassLoader(JAR));
    }

    /** The jar with another default file, and with every entry at another offset. */
    private static byte[] nextRelease(String defaultFile) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarFile old = new JarFile(JAR); ZipOutputStream next = new ZipOutputStream(bytes)) {
            next.setLevel(Deflater.NO_COMPRESSION);
            for (JarEntry entry : Collections.list(old.entries())) {
                next.putNextEntry(new ZipEntry(entry.getName()));
                next.write("knockback.yml".equals(entry.getName()) ? defaultFile.getBytes()
                        : old.getInputStream(entry).readAllBytes());
            }
        }
        return bytes.toByteArray();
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

    /** An upload writes over the old jar, and mv puts another file in its place. 1.8 never closes the old loader. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aReloadAfterAnUpdateReadsTheNewJar(boolean isOverwritten) throws Exception {
        Path jar = Files.copy(JAR.toPath(), host.folder.resolve("NativeKB.jar"));
        URLClassLoader old = newClassLoader(jar.toFile());
        host.enable(pluginIn(old));
        // As an older release did. It leaves the jar open in the JVM's cache.
        old.getResourceAsStream("plugin.yml").close();
        host.disable();
        if (!isOverwritten) {
            Files.delete(jar);
        }
        Files.write(jar, nextRelease(CUSTOM));
        Files.delete(host.folder.resolve("knockback.yml"));
        host.enable(pluginIn(newClassLoader(jar.toFile())));
        assertEquals(CUSTOM, readConfig());
        assertHitGives(CUSTOM_PLAIN);
    }

    @Test
    void aStopAfterAnUploadLeavesNothingOnThePlayers() throws Exception {
        Path jar = Files.copy(JAR.toPath(), host.folder.resolve("NativeKB.jar"));
        List<String> handlers = victim.channel().pipeline().names();
        host.write(CUSTOM + "    hit-delay: 100\n");
        host.enable(pluginIn(newClassLoader(jar.toFile())));
        assertHitGives(CUSTOM_PLAIN);
        assertContains(victim.channel().pipeline().names(), "nativekb");
        Files.write(jar, nextRelease(CUSTOM));
        assertContains(host.kb("why Vic"), "(packet 0, 2000, 10000)");
        host.disable();
        assertEquals(20, victim.getNoDamageTicks());
        assertEquals(handlers, victim.channel().pipeline().names());
    }

    /** 1.8 looks for a class in every plugin's cache first, and so finds the old event in that of a listener. */
    @Test
    void aLoadBesideAPluginWithTheOldApiKeepsTheProfileAndSaysSo() throws Exception {
        host.events.on(KnockbackEvent.class, EventPriority.NORMAL, event -> { });
        host.write(CUSTOM);
        host.enable(pluginIn(newClassLoader(JAR, KnockbackEvent.class)));
        assertHitGives(CUSTOM_PLAIN);
        assertHitGives(CUSTOM_PLAIN);
        assertEquals(1, warnings().size());
        assertContains(host.kb("doctor"), "another plugin still uses its old API");
    }

    @Test
    void aLoadBesideAPluginWithTheOldServiceKeepsTheCommandsAndSaysSo() throws Exception {
        // The old plugin had loaded all of its classes, those that the service's methods name too.
        Class.forName("org.nativekb.api.AppliedProfile");
        host.write(CUSTOM);
        host.enable(pluginIn(newClassLoader(JAR, KnockbackService.class)));
        assertEquals(1, warnings().size());
        assertHitGives(CUSTOM_PLAIN);
        host.kb("assign * mmc");
        assertHitGives(MMC_PLAIN);
        assertContains(host.kb("here " + victim.getName()), "Profile mmc");
        assertContains(host.kb("doctor"), "another plugin still uses its old API");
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
                // Java is removing that class.
                assertFalse(new String(jar.getInputStream(entry).readAllBytes(), StandardCharsets.ISO_8859_1)
                        .contains("java/lang/SecurityManager"), entry.getName());
            }
        }
    }
}
