package org.nativekb.command;

/** The thread for a subcommand, or for one step of it. */
enum RunsOn {
    /** The server's thread; on Folia, any of them. Only for quick work, such as looking up a player. */
    SERVER,

    /** The thread that may read and change the sender, if that is a player. Otherwise as SERVER. */
    SENDER,

    /** NativeKB's own thread, which may not touch the game. For file access and all slow work. */
    WORKER
}
