package org.nativekb.loader;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLConnection;
import java.security.CodeSource;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** Reads files from the plugin's jar. */
public final class JarResources {
    private static final String CLASS = ".class";

    private JarResources() {
    }

    /**
     * Null if there is none. Use this and not getResourceAsStream: that shares one open jar for each path across the
     * JVM, so after an update and a /reload it reads the old one, or fails.
     */
    public static InputStream open(String name) throws IOException {
        URL url = JarResources.class.getResource("/" + name);
        if (url == null) {
            return null;
        }
        URLConnection connection = url.openConnection();
        connection.setUseCaches(false);
        return connection.getInputStream();
    }

    /**
     * An admin may put a new jar in the old one's place while the server runs. A class that was first needed after
     * that, such as while the plugin stops, could no longer be read.
     */
    public static void loadAllClasses() {
        CodeSource source = JarResources.class.getProtectionDomain().getCodeSource();
        if (source == null || source.getLocation() == null) {
            return;
        }
        try (JarFile jar = new JarFile(new File(source.getLocation().toURI()))) {
            jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(CLASS))
                    .forEach(name -> load(name.substring(0, name.length() - CLASS.length()).replace('/', '.')));
        } catch (IOException | URISyntaxException | IllegalArgumentException noJar) {
            // The classes come from somewhere else, and are loaded as they are needed.
            return;
        }
    }

    private static void load(String className) {
        try {
            Class.forName(className, false, JarResources.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError otherServer) {
            // It extends a class of another kind of server, and is never used here.
            return;
        }
    }
}
