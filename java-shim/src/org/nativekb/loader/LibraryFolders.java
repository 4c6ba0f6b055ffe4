package org.nativekb.loader;

import java.io.File;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Where a copy of the library may go. Any one folder may be read-only, be mounted noexec, or have a name that Java
 * cannot pass to Windows' loader.
 */
final class LibraryFolders {
    private LibraryFolders() {
    }

    static Set<File> startingWith(File preferred) {
        Set<File> folders = new LinkedHashSet<>();
        folders.add(preferred.getAbsoluteFile());
        for (String property : new String[] {"java.io.tmpdir", "user.home", "user.dir"}) {
            folders.add(new File(System.getProperty(property)).getAbsoluteFile());
        }
        return folders;
    }
}
