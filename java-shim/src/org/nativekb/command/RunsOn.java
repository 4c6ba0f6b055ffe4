package org.nativekb.command;

/** The thread for a subcommand, or for one step of it. */
enum RunsOn {
    /** The server's thread; on Folia, any of them. For looking up players, and only for what takes microseconds. */
    SERVER,

    /** The thread that may read and change the sender, if that is a player. Otherwise as SERVER. */
    SENDER,

    /** NativeKB's own thread, which may not touch the game. For files, and for all that grows with knockback.yml. */
    WORKER
}
