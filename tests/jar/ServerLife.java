import java.io.File;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;

/** ServerLife JAR VERSION FOLDER RELOADS BENCHES: uses the library as a server does, on any Java from 8. */
public final class ServerLife {
    /** Java's own guard zones take most of this. */
    private static final long SMALL_STACK_BYTES = 256 * 1024;

    private ServerLife() {
    }

    public static void main(String[] arguments) throws Exception {
        URL[] jar = {new File(arguments[0]).toURI().toURL()};
        Object engine = null;
        for (int reload = 0; reload < Integer.parseInt(arguments[3]); reload++) {
            try {
                engine = new URLClassLoader(jar).loadClass("org.nativekb.bridge.Engine")
                        .getMethod("start", File.class, String.class)
                        .invoke(null, new File(arguments[2]), arguments[1]);
            } catch (InvocationTargetException failure) {
                System.err.println(failure.getCause());
                System.exit(1);
            }
            if (reload % 10 == 9) {
                // Unloads the libraries of earlier class loaders.
                System.gc();
            }
        }
        benchAtOnce(engine, Integer.parseInt(arguments[4]));
    }

    private static void benchAtOnce(Object engine, int threads) throws Exception {
        Method bench = engine.getClass().getClassLoader().loadClass("org.nativekb.bridge.Programs")
                .getMethod("bench", engine.getClass());
        List<FutureTask<Object>> runs = new ArrayList<>();
        for (int i = 0; i < threads; i++) {
            runs.add(new FutureTask<>(() -> bench.invoke(null, engine)));
            new Thread(null, runs.get(i), "bench", SMALL_STACK_BYTES).start();
        }
        for (FutureTask<Object> run : runs) {
            ((List<?>) run.get()).forEach(System.out::println);
        }
    }
}
