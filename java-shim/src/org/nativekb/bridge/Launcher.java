package org.nativekb.bridge;

import java.io.File;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.nativekb.loader.LibraryException;

/** Makes {@code java -jar NativeKB.jar} the nkb command. */
public final class Launcher {
    /** What nkb has as a process of its own. */
    private static final long STACK_BYTES = 8L << 20;

    private Launcher() {
    }

    public static void main(String[] arguments) throws ExecutionException, InterruptedException {
        FutureTask<Integer> command = new FutureTask<>(() -> run(arguments));
        new Thread(null, command, "nkb", STACK_BYTES).start();
        System.exit(command.get());
    }

    private static int run(String[] arguments) {
        try {
            Engine.start(new File(System.getProperty("java.io.tmpdir")),
                    Launcher.class.getPackage().getImplementationVersion());
        } catch (LibraryException failure) {
            System.err.println("nkb: the native library did not load: " + failure.getMessage());
            return 1;
        }
        return Programs.runCommand(CommandLine.asTyped(Programs.processWords(), arguments));
    }
}
