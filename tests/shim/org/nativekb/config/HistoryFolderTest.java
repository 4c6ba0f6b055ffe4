package org.nativekb.config;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryFolderTest {
    @TempDir
    Path pluginFolder;
    private Path path;
    private History history;

    @BeforeEach
    void makeFolder() throws IOException {
        path = Files.createDirectory(pluginFolder.resolve("history"));
        history = new History(new ConfigFiles(pluginFolder));
    }

    /** Returns the version's number. */
    private int add(byte[] text) throws IOException {
        history.add(text, new Change(Author.SERVER, "a test"), List.of());
        return history.currentNumber();
    }

    /** Sparse files, which take no time to write. */
    private List<Integer> keptAfter(int versions, int bytesEach) throws IOException {
        for (int number = 1; number < versions; number++) {
            try (RandomAccessFile file = new RandomAccessFile(path + "/%06d.yml".formatted(number), "rw")) {
                file.setLength(bytesEach);
            }
        }
        assertEquals(versions, add(new byte[1]));
        return history.numbers();
    }

    @Test
    void fiftyVersionsStayHoweverLarge() throws IOException {
        Path adminsOwn = Files.createFile(path.resolve("notes.yml"));
        List<Integer> kept = keptAfter(70, 8 << 20);
        assertEquals(List.of(50, 70, 21), List.of(kept.size(), kept.get(0), kept.get(49)));
        assertTrue(Files.exists(adminsOwn));
    }

    @Test
    void olderOnesStayUpTo32MiB() throws IOException {
        assertEquals(128, keptAfter(200, 256 << 10).size());
    }

    @Test
    void andUpToAThousand() throws IOException {
        assertEquals(1000, keptAfter(1020, 10).size());
    }

    @Test
    void aLargeTextIsCompressedAndComesBackWhole() throws Exception {
        byte[] text = "# padding\n".repeat(100_000).getBytes();
        assertArrayEquals(text, history.read(history.get(add(text))));
        assertTrue(Files.size(path.resolve("000001.yml.gz")) < text.length / 10);
    }
}
