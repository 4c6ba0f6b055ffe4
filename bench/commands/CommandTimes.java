import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.locks.LockSupport;
import org.bukkit.command.ConsoleCommandSender;
import org.nativekb.host.Admin;
import org.nativekb.host.Bot;
import org.nativekb.host.Host;

/**
 * Takes an empty folder, runs /kb on the stand-in host with a 5 MB file, and prints JSON. For each command that is the
 * longest that the server's thread worked at a stretch, in the command, in a tick or in the next hit.
 */
public final class CommandTimes {
    private static final int ROUNDS = 5;
    private static final int PROFILES = 9000;
    private static final int FILE_BYTES = 5_000_000;
    private static final int TICK_PAUSE_NS = 2_000_000;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** Each with a part of its answer. Together they leave the file as it was. */
    private static final String[][] COMMANDS = {
        {"help", "/kb list"}, {"list", "last-arena"}, {"show kit8999", "Not set"}, {"reload", "Reloaded"},
        {"create new kit5", "Created"}, {"set new horizontal 0.5", "Sprint hit"},
        {"bind new new nowhere", "no loaded world"}, {"assign Vic new", "Assigned"},
        {"assign Vic kit9000", "no profile"}, {"why Vic", "Last hit"}, {"clear Vic", "Cleared"},
        {"doctor", "Hook"}, {"predict new sprint", "slide"},
        {"test new player Vic", "Testing"}, {"here Vic", "Profile"}, {"relaod", "Did you mean"},
        {"history", "brings back"}, {"undo", "Undid"}, {"restore 1", "Restored"}};
    /** The same for a player, whose commands go on in later ticks. */
    private static final String[][] IN_GAME = {
        {"pos1", "Corner"}, {"edit kit8999", "[Undo]"}, {"test kit8999 sprint combo 3", "Testing"},
        {"dummy kit8999", "Placed"}, {"compare kit1 kit2 kit3 kit4 kit5 kit6 kit7 kit8", "flames"}};
    private static final int LATER_TICKS = 200;
    private static final List<String> COMPLETIONS =
            List.of("", "show kit12", "unbind ", "compare kit1 ", "set kit9000 ");

    private static final class Listener implements ConsoleCommandSender {
        final String awaited;
        volatile boolean isAnswered;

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
        }

        @Override
        public boolean hasPermission(String name) {
            return true;
        }
    }

    private final Host host;
    private final Bot attacker;
    private final Bot victim;
    private final Admin admin;
    private final Map<String, double[]> held = new LinkedHashMap<>();
    private final Map<String, double[]> whole = new LinkedHashMap<>();

    private CommandTimes(Host host) {
        this.host = host;
        attacker = host.join(0);
        victim = host.join(2);
        victim.name = "Vic";
        admin = new Admin(host);
        host.join(admin);
    }

    public static void main(String[] arguments) throws IOException {
        try (Host host = new Host(Files.createDirectories(Path.of(arguments[0])))) {
            CommandTimes times = new CommandTimes(host);
            host.enable(largeFile());
            // The first tick and the first hit are the start's cost, and no command's.
            host.hit(times.attacker, times.victim);
            for (int round = 0; round < ROUNDS; round++) {
                times.playRound(round);
            }
            System.out.println(times.asJson());
        }
    }

    private static String largeFile() {
        StringBuilder yaml = new StringBuilder("default-profile: kit0\nprofiles:\n");
        for (int i = 0; i < PROFILES; i++) {
            yaml.append("  kit" + i + ":\n    horizontal: 0." + (3000 + i % 2000) + "\n    vertical: 0.36\n");
        }
        yaml.append("arenas:\n");
        for (int i = 0; yaml.length() < FILE_BYTES; i++) {
            yaml.append("  map" + i + ":\n    world: " + (i % 2 == 0 ? "world" : "duel" + i) + "\n    profile: kit"
                    + i % PROFILES + "\n    region: {from: [" + 40 * i + ", 0, 0], to: [" + (40 * i + 30)
                    + ", 128, 30]} # a copy\n");
        }
        return yaml + "  last-arena: {world: lobby, profile: kit0}\n";
    }

    private static double cpuMs(Runnable work) {
        long start = THREADS.getCurrentThreadCpuTime();
        work.run();
        return (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
    }

    @SuppressWarnings("deprecation") // Its replacement needs Java 19.
    private static long workerCpuTime() {
        return Thread.getAllStackTraces().keySet().stream().filter(thread -> thread.getName().startsWith("NativeKB"))
                .mapToLong(thread -> THREADS.getThreadCpuTime(thread.getId())).sum();
    }

    private static void note(Map<String, double[]> times, String name, int round, double ms) {
        times.computeIfAbsent(name, first -> new double[ROUNDS])[round] = ms;
    }

    private void playRound(int round) {
        for (String[] command : COMMANDS) {
            Listener console = new Listener(command[1]);
            String line = "kb " + command[0];
            long start = System.nanoTime();
            long workerStart = workerCpuTime();
            double longest = cpuMs(() -> host.commands.dispatch(console, line));
            while (!console.isAnswered) {
                if (System.nanoTime() - start > 60e9) {
                    throw new IllegalStateException("/" + line + " did not answer with '" + command[1] + "'");
                }
                LockSupport.parkNanos(TICK_PAUSE_NS);
                longest = Math.max(longest, cpuMs(() -> host.run(1)));
            }
            host.awaitCommands();
            note(whole, command[0], round, longest + (workerCpuTime() - workerStart) / 1e6);
            note(held, command[0], round, Math.max(longest, cpuMs(() -> host.hit(attacker, victim))));
        }
        for (String[] command : IN_GAME) {
            playInGame(command[0], command[1], round);
        }
        for (String typed : COMPLETIONS) {
            double ms = cpuMs(() -> host.complete(host.console, typed));
            note(held, typed + "<tab>", round, ms);
            note(whole, typed + "<tab>", round, ms);
        }
    }

    private void playInGame(String command, String awaited, int round) {
        admin.chat.clear();
        long workerStart = workerCpuTime();
        double longest = cpuMs(() -> host.commands.dispatch(admin, "kb " + command));
        for (int tick = 0; tick < LATER_TICKS; tick++) {
            LockSupport.parkNanos(TICK_PAUSE_NS);
            longest = Math.max(longest, cpuMs(() -> host.run(1)));
        }
        host.awaitCommands();
        if (!admin.chat.toString().contains(awaited)) {
            throw new IllegalStateException("/kb " + command + " did not answer with '" + awaited + "'");
        }
        String name = command.split(" ")[0] + ", in the game";
        note(held, name, round, longest);
        note(whole, name, round, longest + (workerCpuTime() - workerStart) / 1e6);
    }

    private static double median(double[] samples) {
        return Arrays.stream(samples).sorted().toArray()[ROUNDS / 2];
    }

    private String asJson() {
        StringJoiner json = new StringJoiner(", ", "{", "}");
        held.forEach((name, samples) -> json.add(String.format(Locale.ROOT,
                "\"%s\": {\"held_ms\": %f, \"worst_held_ms\": %f, \"whole_ms\": %f}", name, median(samples),
                Arrays.stream(samples).max().orElseThrow(), median(whole.get(name)))));
        return json.toString();
    }
}
