package org.nativekb.loader;

import java.util.Locale;

/** This machine's system and processor, as the jar's native folders name them. */
final class HostPlatform {
    static final String LIBRARY_NAME = System.mapLibraryName("nativekb");

    private HostPlatform() {
    }

    static String platform() {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT).split(" ")[0];
        String processor = System.getProperty("os.arch").toLowerCase(Locale.ROOT);
        return ("mac".equals(system) ? "macos" : system) + "-" + ("amd64".equals(processor) ? "x86_64" : processor);
    }
}
