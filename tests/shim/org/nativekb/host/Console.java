package org.nativekb.host;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.bukkit.command.CommandSender;

/** The server's console: the plugin's log, and a sender with every permission. */
public final class Console extends Logger implements CommandSender {
    private final List<String> lines = new ArrayList<>();

    Console() {
        super("console", null);
    }

    /** What has been printed since the last call. */
    public synchronized String read() {
        String text = String.join("\n", lines);
        lines.clear();
        return text;
    }

    @Override
    public synchronized void log(LogRecord record) {
        lines.add(record.getLevel().getName() + " " + record.getMessage());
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
