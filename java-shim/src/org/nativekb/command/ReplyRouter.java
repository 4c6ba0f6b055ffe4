package org.nativekb.command;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.entity.Player;

/** Delivers replies to each kind of sender from any thread, without blocking the server. */
final class ReplyRouter {
    /** RCON blocks the server thread, so a longer wait would lag players and alarm the watchdog. */
    private static final long MAX_RCON_WAIT_MS = 5000;
    private static final int MAX_LINES_PER_TICK = 100;

    private final CommandContext context;

    ReplyRouter(CommandContext context) {
        this.context = context;
    }

    /** Runs {@code command} with a chat for this sender. Server thread only. */
    void answer(CommandSender sender, Consumer<Chat> command) {
        if (sender instanceof Player) {
            command.accept(new Chat(sender));
        } else if (sender instanceof RemoteConsoleCommandSender) {
            RconReply reply = new RconReply(sender);
            command.accept(new Chat(sender, reply));
            reply.end(context.queue.finish(MAX_RCON_WAIT_MS));
        } else if (sender instanceof ConsoleCommandSender) {
            command.accept(new Chat(sender, line -> print(sender, line)));
        } else {
            command.accept(new Chat(sender, new ThrottledReply(sender)));
        }
    }

    /** A terminal can take a millisecond for each line. */
    private void print(CommandSender console, String line) {
        if (context.worker.isThisThread()) {
            console.sendMessage(line);
        } else {
            context.worker.run(() -> console.sendMessage(line));
        }
    }

    /** RCON replies with the lines sent before the command returns. Later lines go to the console. */
    private final class RconReply implements Consumer<String> {
        private final CommandSender rcon;
        private boolean hasEnded;

        RconReply(CommandSender rcon) {
            this.rcon = rcon;
        }

        @Override
        public synchronized void accept(String line) {
            if (hasEnded) {
                context.plugin.getLogger().info(Chat.withoutColour(line));
            } else {
                rcon.sendMessage(line);
            }
        }

        synchronized void end(boolean isComplete) {
            if (!isComplete) {
                rcon.sendMessage("The command is still running. The result will be in the console.");
            }
            hasEnded = true;
        }
    }

    /** For command blocks and other plugins' senders, which may only be used on the server's thread. */
    private final class ThrottledReply implements Consumer<String> {
        private final CommandSender sender;
        private final Deque<String> lines = new ArrayDeque<>();

        ThrottledReply(CommandSender sender) {
            this.sender = sender;
        }

        @Override
        public synchronized void accept(String line) {
            if (lines.isEmpty() && context.plugin.getServer().isPrimaryThread()) {
                sender.sendMessage(line);
            } else if (context.plugin.isEnabled()) {
                lines.add(line);
                if (lines.size() == 1) {
                    context.scheduler.globally(this::sendSome);
                }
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
}
