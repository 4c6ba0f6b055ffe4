package e2e.inspect;

import java.io.InputStream;
import java.util.Scanner;

/** Takes the names of classes. Prints those that are on the class path, and then the game's version.json if any. */
public final class Contents {
    private Contents() {
    }

    public static void main(String[] classNames) {
        for (String name : classNames) {
            if (ClassLoader.getSystemResource(name + ".class") != null) {
                System.out.println(name);
            }
        }
        InputStream version = ClassLoader.getSystemResourceAsStream("version.json");
        if (version != null) {
            System.out.println(new Scanner(version, "UTF-8").useDelimiter("\\A").next());
        }
    }
}
