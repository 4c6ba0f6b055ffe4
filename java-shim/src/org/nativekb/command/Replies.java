package org.nativekb.command;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import org.bukkit.command.CommandSender;
import org.bukkit.command.ConsoleCommandSender;
import org.bukkit.command.RemoteConsoleCommandSender;
import org.bukkit.entity.Player;

/** Gets an answer to each kind of sender from any thread, without holding up the server. */
final class Replies {
    /** After that the server goes on, so that its watchdog and its players are not kept waiting. */
    private static final long MAX_RCON_WAIT_MS = 5000;
    private static final int MAX_LINES_A_TICK = 100;

    private final CommandContext context;

    Replies(CommandContext context) {
        this.context = context;
    }

    /** Runs {@code command} with a chat for this sender. For the server's thread. */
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
            command.accept(new Chat(sender, new PacedReply(sender)));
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

    /** RCON sends what was said by the time the command returns. Later lines go to the console. */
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
    private final class PacedReply implements Consumer<String> {
        private final CommandSender sender;
        private final Deque<String> lines = new ArrayDeque<>();

        PacedReply(CommandSender sender) {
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
            for (int sent = 0; sent < MAX_LINES_A_TICK && !lines.isEmpty(); sent++) {
                sender.sendMessage(lines.remove());
            }
            if (!lines.isEmpty()) {
                context.scheduler.globallyNextTick(this::sendSome);
            }
        }
    }
}
