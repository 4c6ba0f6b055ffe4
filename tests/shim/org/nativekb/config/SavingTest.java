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
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nativekb.bridge.InvalidInputException;

/** Saves in a process of their own, which can be killed, limited, or run without root's rights. */
class SavingTest {
    private static final String OLD = "default-profile: mmc\n";
    private static final String NEW = "default-profile: kohi\n" + "# padding\n".repeat(100_000);
    private static final int LINES_EACH = 80;
    private static final int FTP_USER = 4242;

    @TempDir
    Path folder;

    /** Adds a line at a time as fast as it can, and prints those that it was told are saved. */
    private static void addLines(ConfigFiles files, String server) throws InvalidInputException, IOException {
        System.out.println("ready");
        System.in.read();
        for (int saved = 0; saved < LINES_EACH;) {
            byte[] now = files.read(ConfigFiles.MAIN);
            String line = "# " + server + saved;
            if (files.save(now, (new String(now) + line + "\n").getBytes())) {
                System.out.println(line);
                saved++;
            }
        }
    }

    /** Takes a folder, and swaps the two texts until a save is refused. With a server's name too, adds lines. */
    public static void main(String[] arguments) throws IOException {
        ConfigFiles files = new ConfigFiles(Path.of(arguments[0]));
        try {
            while (arguments.length == 1) {
                byte[] now = files.read(ConfigFiles.MAIN);
                files.save(now, (now.length == OLD.length() ? NEW : OLD).getBytes());
                System.out.println("saved");
            }
            addLines(files, arguments[1]);
        } catch (InvalidInputException invalid) {
            System.out.println(invalid.getMessage());
        }
    }

    @BeforeEach
    void writeOld() throws IOException {
        Files.writeString(folder.resolve(ConfigFiles.MAIN), OLD);
    }

    private Process startSaver(String... wrapper) throws IOException {
        return start(List.of(wrapper), folder.toString());
    }

    private static Process start(List<String> wrapper, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.addAll(List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                "-cp", System.getProperty("java.class.path"), SavingTest.class.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("LC_ALL", "C");
        // Java would announce these options in the output that the tests read.
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        return builder.start();
    }

    private void assertRefused(Process saver, String reason) throws IOException {
        try {
            String said = saver.inputReader().readLine();
            assertTrue(said.startsWith("Nothing changed. Cannot save knockback.yml: ") && said.contains(reason), said);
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
    void aReadOnlyFileSaysSo() throws IOException {
        Path file = folder.resolve(ConfigFiles.MAIN);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        boolean isRoot = Files.isWritable(file);
        assertRefused(isRoot ? startSaver("setpriv", "--bounding-set=-dac_override") : startSaver(), "read-only");
    }

    /** Returns the lines that it saved. */
    private static List<String> run(Process... servers) throws IOException {
        for (Process server : servers) {
            assertEquals("ready", server.inputReader().readLine());
        }
        for (Process server : servers) {
            server.getOutputStream().close();
        }
        return Arrays.stream(servers).flatMap(server -> server.inputReader().lines()).sorted().toList();
    }

    private List<String> linesAdded() throws IOException {
        return Files.readAllLines(folder.resolve(ConfigFiles.MAIN)).stream().skip(1).sorted().toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void twoServersOnOneLinkedFileLoseNoSave(boolean isSymbolic, @TempDir Path other) throws IOException {
        Path link = other.resolve(ConfigFiles.MAIN);
        if (isSymbolic) {
            Files.createSymbolicLink(link, folder.resolve(ConfigFiles.MAIN));
        } else {
            Files.createLink(link, folder.resolve(ConfigFiles.MAIN));
        }
        List<String> saved = run(start(List.of(), folder.toString(), "a"), start(List.of(), other.toString(), "b"));
        assertEquals(2 * LINES_EACH, saved.size());
        assertEquals(saved, linesAdded());
        assertTrue(Files.isSameFile(link, folder.resolve(ConfigFiles.MAIN)));
    }

    /** Only root can give a file away. Without the right to do so, root stands for a server's ordinary user. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theOwnerAndModeStay(boolean mayGiveAway) throws IOException {
        Path file = folder.resolve(ConfigFiles.MAIN);
        boolean isRoot = Files.getAttribute(file, "unix:uid").equals(0);
        if (isRoot) {
            Files.setAttribute(file, "unix:uid", FTP_USER);
            Files.setAttribute(file, "unix:gid", FTP_USER);
        }
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw-r--"));
        Map<String, Object> before = Files.readAttributes(file, "unix:uid,gid,mode");
        List<String> wrapper = isRoot && !mayGiveAway ? List.of("setpriv", "--bounding-set=-chown") : List.of();
        assertEquals(run(start(wrapper, folder.toString(), "a")), linesAdded());
        assertEquals(before, Files.readAttributes(file, "unix:uid,gid,mode"));
        assertFalse(Files.exists(folder.resolve(ConfigFiles.MAIN + ".tmp")));
    }

    @Test
    void aWriteInPlaceThatRunsOutOfRoomPutsTheOldTextBack() throws IOException {
        Files.createLink(folder.resolve("second-name.yml"), folder.resolve(ConfigFiles.MAIN));
        assertRefused(startSaver("prlimit", "--fsize=100000"), "File too large");
    }
}
