package org.nativekb.loader;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;

/** Reads files from the plugin's jar. */
public final class JarResources {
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
}
