package soak.witness;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.management.JMException;
import javax.management.ObjectName;

/** The server's memory after a full collection, in bytes. */
final class Memory {
    private Memory() {
    }

    static Map<String, Long> weigh() throws IOException, JMException {
        Map<String, Long> bytes = new HashMap<>();
        bytes.put("objects", pluginObjects());
        System.gc();
        MemoryMXBean jvm = ManagementFactory.getMemoryMXBean();
        bytes.put("heap", ManagementFactory.getMemoryPoolMXBeans().stream().map(MemoryPoolMXBean::getCollectionUsage)
                .filter(Objects::nonNull).mapToLong(MemoryUsage::getUsed).sum());
        // Compiled code and classes grow for as long as the JIT finds work, and the JVM counts them itself.
        bytes.put("native",
                resident() - jvm.getHeapMemoryUsage().getCommitted() - jvm.getNonHeapMemoryUsage().getCommitted());
        return bytes;
    }

    /** The histogram's columns are rank, instances, bytes and class. */
    private static long pluginObjects() throws JMException {
        String histogram = (String) ManagementFactory.getPlatformMBeanServer().invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"), "gcClassHistogram",
                new Object[] {new String[0]}, new String[] {String[].class.getName()});
        return Arrays.stream(histogram.split("\n")).filter(line -> line.contains("org.nativekb."))
                .mapToLong(Memory::thirdColumn).sum();
    }

    private static long thirdColumn(String line) {
        return Long.parseLong(line.trim().split("\\s+")[2]);
    }

    /** Without mapped files, which the system pages in and out as it likes. */
    private static long resident() throws IOException {
        return 1024 * Files.readAllLines(Paths.get("/proc/self/status")).stream()
                .filter(line -> line.startsWith("RssAnon:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", ""))).findFirst().getAsLong();
    }
}
