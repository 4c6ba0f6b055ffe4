package net.md_5.bungee.api.chat;

public record ClickEvent(Action action, String command) {
    public enum Action {
        RUN_COMMAND, SUGGEST_COMMAND
    }
}
