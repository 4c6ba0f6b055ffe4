package org.nativekb.config;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HistoryFolderTest {
    @TempDir
    Path path;

    private Version add(byte[] text) throws IOException {
        return new HistoryFolder(path).add(text, Version.record(new Change(Author.SERVER, "a test"), List.of(), 0));
    }

    /** Sparse files, which take no time to write. */
    private List<Integer> keptAfter(int versions, int bytesEach) throws IOException {
        for (int number = 1; number < versions; number++) {
            try (RandomAccessFile file = new RandomAccessFile(path + "/%06d.yml".formatted(number), "rw")) {
                file.setLength(bytesEach);
            }
        }
        assertEquals(versions, add(new byte[1]).number);
        return new HistoryFolder(path).numbers();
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
        assertArrayEquals(text, new HistoryFolder(path).read(add(text)));
        assertTrue(Files.size(path.resolve("000001.yml.gz")) < text.length / 10);
    }
}
