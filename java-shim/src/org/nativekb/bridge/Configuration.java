package org.nativekb.bridge;

/** A view of a loaded file, which keeps it alive until closed. Use from another thread, or after closing, throws. */
public final class Configuration implements AutoCloseable {
    private final LoadedFile file;
    private Thread owner = Thread.currentThread();

    Configuration(LoadedFile file) {
        this.file = file;
    }

    public LoadedFile file() {
        return file;
    }

    public Reports reports() {
        return new Reports(this);
    }

    /** {@code assigned} names the victim's own profile, and may be null or unknown. */
    public Choice choose(String world, String assigned, double x, double y, double z) {
        checkedHandle();
        return file.choices.choose(this, world, assigned, x, y, z);
    }

    public Profile profile(String name) throws InvalidInputException {
        return file.choices.profileAt(this, reports().indexOfProfile(name));
    }

    /** The longest attack buffer of the default profile, a rule's or an arena's, in ticks. */
    public int maxAttackBuffer() {
        return Native.greatestFactInUse(checkedHandle(), Native.ATTACK_BUFFER);
    }

    /** The bits of {@link Feature} that one of them has. */
    public int features() {
        return Native.greatestFactInUse(checkedHandle(), Native.FEATURES);
    }

    /** Does nothing from another thread: the owner may be inside a call. */
    @Override
    public void close() {
        if (Thread.currentThread() == owner) {
            owner = null;
            file.release();
        }
    }

    long checkedHandle() {
        if (Thread.currentThread() != owner) {
            throw new IllegalStateException("the configuration is closed, or belongs to another thread");
        }
        return file.handle;
    }
}
