import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.nativekb.host.Admin;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;

/**
 * Runs the cases of chat.js, given on standard input, on the stand-in host, and prints their times as JSON. The
 * arguments are the numbers of players and of earlier versions. The working folder is the server's.
 */
public final class CommandTimes {
    private static final int ROUNDS = 3;
    private static final int TICK_PAUSE_NS = 10_000_000;
    private static final int MAX_WAIT_SECONDS = 120;
    /** A test hit, a dummy and the flames go on after the answer. */
    private static final int LATER_TICKS = 200;
    private static final int HIT_DELAY_TICKS = 20;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private static final class Listener implements ConsoleCommandSender {
        final String awaited;
        volatile boolean isAnswered;
        volatile String lastLine;

        Listener(String awaited) {
            this.awaited = awaited;
        }

        @Override
        public String getName() {
            return "CONSOLE";
        }

        @Override
        public void sendMessage(String message) {
            isAnswered |= message.contains(awaited);
            lastLine = message;
        }

        @Override
        public boolean hasPermission(String name) {
            return true;
        }
    }

    /** A command's work is its quickest round. What it takes from the server's thread is its slowest. */
    private static final class Times {
        double wholeMs = Double.MAX_VALUE;
        double waitedMs = Double.MAX_VALUE;
        double heldMs;
        double tabMs;

        @Override
        public String toString() {
            return String.format(Locale.ROOT,
                    "{\"whole_ms\": %f, \"waited_ms\": %f, \"held_ms\": %f, \"tab_ms\": %f}",
                    wholeMs, waitedMs, heldMs, tabMs);
        }
    }

    private final Host host;
    private final Bot attacker;
    private final Bot victim;
    private final Admin admin;
    private final Map<String, Times> results = new LinkedHashMap<>();
    /** By thread id, so that a thread that has ended still counts. */
    private final Map<Long, Long> otherThreadsNs = new HashMap<>();

    private CommandTimes(Host host, int players) {
        this.host = host;
        attacker = host.join(0);
        victim = host.join(2);
        victim.name = "Vic";
        admin = new Admin(host);
        host.join(admin);
        while (host.entities.size() < players) {
            host.join(10 * host.entities.size());
        }
    }

    public static void main(String[] arguments) throws IOException {
        List<String> cases = new String(System.in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        try (Host host = new Host(Path.of("plugin").toAbsolutePath())) {
            writeHistory(host, Integer.parseInt(arguments[1]));
            CommandTimes times = new CommandTimes(host, Integer.parseInt(arguments[0]));
            host.enable(Files.readString(Path.of("network.yml")));
            // The first tick and the first hit are the start's cost, and no command's.
            host.hit(times.attacker, times.victim);
            for (int round = 0; round < ROUNDS; round++) {
                for (String line : cases) {
                    String[] fields = line.split("\t");
                    if (round == 0 || !fields[0].endsWith("once")) {
                        times.play(fields[0], fields[1], fields[2]);
                    }
                }
            }
            System.out.println(times.asJson());
        }
    }

    /** Lets the plugin save one version, and copies it. */
    private static void writeHistory(Host host, int versions) throws IOException {
        host.enable("default-profile: vanilla\n");
        host.disable();
        Path history = host.folder.resolve("history");
        for (int number = 2; number <= versions; number++) {
            for (String extension : List.of(".yml", ".properties")) {
                Files.copy(history.resolve("000001" + extension),
                        history.resolve(String.format(Locale.ROOT, "%06d%s", number, extension)));
            }
        }
    }

    private static double cpuMs(Runnable work) {
        long start = THREADS.getCurrentThreadCpuTime();
        work.run();
        return (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
    }

    /** The JVM does not list its compiler and garbage collector here. */
    @SuppressWarnings("deprecation") // Its replacement needs Java 19.
    private double otherThreadsMs() {
        for (long id : THREADS.getAllThreadIds()) {
            if (id != Thread.currentThread().getId()) {
                otherThreadsNs.merge(id, Math.max(0, THREADS.getThreadCpuTime(id)), Math::max);
            }
        }
        return otherThreadsNs.values().stream().mapToLong(Long::longValue).sum() / 1e6;
    }

    private void play(String name, String command, String awaited) {
        boolean isInGame = name.endsWith("in the game");
        Listener console = new Listener(awaited);
        CommandSender sender = isInGame ? admin : console;
        BooleanSupplier isAnswered = () -> console.isAnswered
                || Stream.of(admin.chat.toArray()).anyMatch(line -> String.valueOf(line).contains(awaited));
        Times times = results.computeIfAbsent(name, first -> new Times());
        times.tabMs = Math.max(times.tabMs, slowestCompletionMs(sender, command));

        admin.chat.clear();
        long start = System.nanoTime();
        double othersAtStart = otherThreadsMs();
        double held = cpuMs(() -> host.commands.dispatch(sender, "kb " + command));
        while (!isAnswered.getAsBoolean()) {
            if (System.nanoTime() - start > MAX_WAIT_SECONDS * 1e9) {
                throw new IllegalStateException("/kb " + command + " did not answer with '" + awaited + "', but: "
                        + (isInGame ? admin.chat : console.lastLine));
            }
            LockSupport.parkNanos(TICK_PAUSE_NS);
            held = Math.max(held, slowestTickMs(1));
            otherThreadsMs();
        }
        host.awaitCommands();
        times.waitedMs = Math.min(times.waitedMs, (System.nanoTime() - start) / 1e6);
        times.wholeMs = Math.min(times.wholeMs, held + otherThreadsMs() - othersAtStart);

        held = Math.max(held, slowestTickMs(isInGame ? LATER_TICKS : 1));
        // A change may leave work for the next hit.
        held = Math.max(held, cpuMs(() -> attacker.click(victim)));
        times.heldMs = Math.max(times.heldMs, Math.max(held, slowestTickMs(HIT_DELAY_TICKS)));
    }

    private double slowestTickMs(int ticks) {
        double slowest = 0;
        for (int tick = 0; tick < ticks; tick++) {
            slowest = Math.max(slowest, cpuMs(() -> host.run(1)));
        }
        return slowest;
    }

    /** Presses Tab before each word, where the most names match, and after the last. */
    private double slowestCompletionMs(CommandSender sender, String command) {
        String line = " " + command + " ";
        double slowest = 0;
        for (int space = 0; space >= 0; space = line.indexOf(' ', space + 1)) {
            String typed = line.substring(1, space + 1);
            slowest = Math.max(slowest, cpuMs(() -> host.complete(sender, typed)));
        }
        return slowest;
    }

    private String asJson() {
        StringJoiner times = new StringJoiner(", ", "{", "}");
        results.forEach((name, result) -> times.add("\"" + name + "\": " + result));
        String subcommands = String.join("\", \"", host.complete(host.console, ""));
        return "{\"subcommands\": [\"" + subcommands + "\"], \"times\": " + times + "}";
    }
}
