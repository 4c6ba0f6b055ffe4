package net.md_5.bungee.api.chat;

public record HoverEvent(Action action, BaseComponent[] text) {
    public enum Action {
        SHOW_TEXT
    }
}
