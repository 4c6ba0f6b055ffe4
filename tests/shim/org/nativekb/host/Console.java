package org.nativekb.host;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.bukkit.command.ConsoleCommandSender;

/** The server's console: the plugin's log, and a sender with every permission. */
public final class Console extends Logger implements ConsoleCommandSender {
    private final List<String> lines = new ArrayList<>();
    private Throwable failure;

    Console() {
        super("console", null);
    }

    /** What has been printed since the last call. */
    public synchronized String read() {
        String text = String.join("\n", lines);
        lines.clear();
        return text;
    }

    /** An exception on one of the plugin's own threads fails the test too. */
    synchronized void requireNoFailure() {
        if (failure != null) {
            throw new AssertionError(failure);
        }
    }

    @Override
    public synchronized void log(LogRecord record) {
        lines.add(record.getLevel().getName() + " " + record.getMessage());
        if (record.getThrown() != null && record.getLevel() == Level.SEVERE) {
            failure = record.getThrown();
        }
    }

    @Override
    public synchronized void sendMessage(String message) {
        lines.add(message);
    }

    @Override
    public boolean hasPermission(String name) {
        return true;
    }
}
