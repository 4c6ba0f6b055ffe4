package org.nativekb.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nativekb.bridge.RefusedException;

/** Saves in a process of their own, which can be killed, limited, or run without root's rights. */
class SavingTest {
    private static final String OLD = "default-profile: mmc\n";
    private static final String NEW = "default-profile: kohi\n" + "# padding\n".repeat(100_000);

    @TempDir
    Path folder;

    /** Swaps the two texts until a save is refused. */
    public static void main(String[] arguments) {
        ConfigFiles files = new ConfigFiles(Path.of(arguments[0]));
        try {
            while (true) {
                byte[] now = files.read(ConfigFiles.MAIN);
                files.save(now, (now.length == OLD.length() ? NEW : OLD).getBytes());
                System.out.println("saved");
            }
        } catch (RefusedException refusal) {
            System.out.println(refusal.getMessage());
        }
    }

    @BeforeEach
    void writeOld() throws IOException {
        Files.writeString(folder.resolve(ConfigFiles.MAIN), OLD);
    }

    private Process startSaver(String... wrapper) throws IOException {
        List<String> command = new ArrayList<>(List.of(wrapper));
        command.addAll(List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:-UsePerfData",
                "-cp", System.getProperty("java.class.path"), SavingTest.class.getName(), folder.toString()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        return builder.start();
    }

    private void assertRefused(Process saver, String reason) throws IOException {
        try {
            String said = saver.inputReader().readLine();
            assertTrue(said.startsWith("Nothing changed: cannot save knockback.yml: ") && said.contains(reason), said);
        } finally {
            saver.destroyForcibly();
        }
        assertEquals(OLD, Files.readString(folder.resolve(ConfigFiles.MAIN)));
        assertFalse(Files.exists(folder.resolve(ConfigFiles.MAIN + ".tmp")));
    }

    @Test
    void aKilledSaveLeavesAWholeFile() throws Exception {
        for (int kill = 0; kill < 8; kill++) {
            Process saver = startSaver();
            try (BufferedReader said = saver.inputReader()) {
                assertEquals("saved", said.readLine());
                Thread.sleep(kill);
                saver.destroyForcibly().waitFor();
            }
            assertTrue(List.of(OLD, NEW).contains(Files.readString(folder.resolve(ConfigFiles.MAIN))));
        }
    }

    /** A limit on file size fails a write half way, as a full disk does, and needs no mount. */
    @Test
    void aWriteThatRunsOutOfRoomSaysSo() throws IOException {
        assertRefused(startSaver("prlimit", "--fsize=100000"), "File too large");
    }

    @Test
    void aReadOnlyFolderSaysSo() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-xr-xr-x"));
        boolean isRoot = Files.isWritable(folder);
        assertRefused(isRoot ? startSaver("setpriv", "--bounding-set=-dac_override") : startSaver(), "read-only");
    }
}
