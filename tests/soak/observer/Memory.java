package soak.observer;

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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;

/** The server's memory after a full collection, in bytes. */
final class Memory {
    private static final Pattern MALLOCS = Pattern.compile("\\((?:malloc|arena)=(\\d+)KB");

    private Memory() {
    }

    static Map<String, Long> weigh() throws IOException, JMException {
        Map<String, Long> bytes = new HashMap<>();
        bytes.put("objects", pluginObjects());
        MemoryMXBean jvm = ManagementFactory.getMemoryMXBean();
        bytes.put("heap", ManagementFactory.getMemoryPoolMXBeans().stream().map(MemoryPoolMXBean::getCollectionUsage)
                .filter(Objects::nonNull).mapToLong(MemoryUsage::getUsed).sum());
        // What the JVM counts as its own goes up and down with the JIT's work, by more than a leak would show.
        long jvmsOwn = jvm.getHeapMemoryUsage().getCommitted() + jvm.getNonHeapMemoryUsage().getCommitted();
        bytes.put("native", resident() - jvmsOwn - jvmMallocs());
        return bytes;
    }

    /** The histogram starts with a full collection. Its columns are rank, instances, bytes and class. */
    private static long pluginObjects() throws JMException {
        return Arrays.stream(diagnose("gcClassHistogram").split("\n")).filter(line -> line.contains("org.nativekb."))
                .mapToLong(Memory::thirdColumn).sum();
    }

    private static long jvmMallocs() throws JMException {
        Matcher kibibytes = MALLOCS.matcher(diagnose("vmNativeMemory"));
        long total = 0;
        while (kibibytes.find()) {
            total += 1024 * Long.parseLong(kibibytes.group(1));
        }
        return total;
    }

    private static String diagnose(String command) throws JMException {
        return (String) ManagementFactory.getPlatformMBeanServer().invoke(
                new ObjectName("com.sun.management:type=DiagnosticCommand"), command, new Object[] {new String[0]},
                new String[] {String[].class.getName()});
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
