package org.nativekb.host;

import org.bukkit.command.RemoteConsoleCommandSender;

/** One RCON request: its answer is what has been said by the time the command returns. */
public final class Rcon implements RemoteConsoleCommandSender {
    private final Commands commands;
    private final StringBuffer said = new StringBuffer();

    public Rcon(Commands commands) {
        this.commands = commands;
    }

    public String run(String line) {
        commands.dispatch(this, line);
        return said.toString();
    }

    @Override
    public String getName() {
        return "Rcon";
    }

    @Override
    public void sendMessage(String message) {
        said.append(message).append('\n');
    }

    @Override
    public boolean hasPermission(String name) {
        return true;
    }
}
