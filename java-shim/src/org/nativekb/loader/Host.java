package org.nativekb.loader;

import java.util.Locale;

/** Names this machine as the jar's native folders do. */
final class Host {
    static final String LIBRARY_NAME = System.mapLibraryName("nativekb");

    private Host() {
    }

    static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ")[0];
        String processor = System.getProperty("os.arch").toLowerCase(Locale.ROOT);
        return ("mac".equals(system) ? "macos" : system) + "-" + ("amd64".equals(processor) ? "x86_64" : processor);
    }
}
