package net.md_5.bungee.api.chat;

public final class ClickEvent {
    public enum Action {
        RUN_COMMAND, SUGGEST_COMMAND
    }

    public final Action action;
    public final String command;

    public ClickEvent(Action action, String command) {
        this.action = action;
        this.command = command;
    }
}
