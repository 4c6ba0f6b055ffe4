package org.nativekb.command;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.bukkit.command.CommandSender;

/** Lines for a command block or another plugin's sender, which may only be used on the server's thread. */
final class ThrottledOutput implements Consumer<String> {
    private static final int MAX_LINES_PER_TICK = 100;

    private final CommandContext context;
    private final CommandSender sender;
    private final Deque<String> lines = new ArrayDeque<>();

    ThrottledOutput(CommandContext context, CommandSender sender) {
        this.context = context;
        this.sender = sender;
    }

    @Override
    public synchronized void accept(String line) {
        if (lines.isEmpty() && context.plugin.getServer().isPrimaryThread()) {
            sender.sendMessage(line);
            return;
        }
        lines.add(line);
        if (lines.size() == 1) {
            context.runner.unlessDisabled(() -> context.scheduler.globally(this::sendSome));
        }
    }

    private synchronized void sendSome() {
        for (int sent = 0; sent < MAX_LINES_PER_TICK && !lines.isEmpty(); sent++) {
            sender.sendMessage(lines.remove());
        }
        if (!lines.isEmpty()) {
            context.scheduler.globallyNextTick(this::sendSome);
        }
    }
}
