package org.nativekb.bridge;

import java.util.concurrent.atomic.AtomicLong;

/** Counts the native objects that Java owns. The library keeps no other memory between calls. */
public final class NativeMemory {
    static final AtomicLong HANDLES = new AtomicLong();

    private NativeMemory() {
    }

    public static long liveHandles() {
        return HANDLES.get();
    }
}
