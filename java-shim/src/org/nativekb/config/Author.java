package org.nativekb.config;

/** Who made a change. */
public final class Author {
    /** For a change that was found at start: its real author is unknown. */
    public static final Author SERVER = new Author("the server", false);

    /** A player's name, or words such as "the console". */
    public final String name;
    public final boolean isPlayer;

    public Author(String name, boolean isPlayer) {
        this.name = name;
        this.isPlayer = isPlayer;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Author && name.equals(((Author) other).name) && isPlayer == ((Author) other).isPlayer;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
