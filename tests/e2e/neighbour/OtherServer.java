import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.nativekb.bridge.Engine;
import org.nativekb.bridge.InvalidInputException;
import org.nativekb.config.Author;
import org.nativekb.config.ConfigFiles;
import org.nativekb.config.ConfigManager;
import org.nativekb.loader.LibraryException;

/**
 * The plugin's file handling on a second server. Takes its folder, and adds profiles until it is sent a line. Prints
 * the name of each that it was told is saved.
 */
public final class OtherServer {
    private static final int PAUSE_MS = 3;

    private OtherServer() {
    }

    public static void main(String[] arguments)
            throws IOException, LibraryException, InvalidInputException, InterruptedException {
        File folder = new File(arguments[0]);
        String description = new String(Engine.class.getResourceAsStream("/plugin.yml").readAllBytes(),
                StandardCharsets.UTF_8);
        Engine engine = Engine.start(folder, description.replaceAll("(?s).*\nversion: '([^']*)'.*", "$1"));
        Author author = new Author("the console", false);
        try (ConfigManager keeper = new ConfigManager(engine, new ConfigFiles(folder.toPath()))) {
            keeper.start();
            for (int number = 0; System.in.available() == 0; number++) {
                keeper.reload(author);
                try {
                    keeper.edit(author, "/kb create", List.of("create", "there" + number));
                    System.out.println("there" + number);
                } catch (InvalidInputException refusal) {
                    if (!refusal.getMessage().contains("by another server")) {
                        throw refusal;
                    }
                }
                Thread.sleep(PAUSE_MS);
            }
        }
    }
}
