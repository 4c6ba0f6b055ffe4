package net.md_5.bungee.api.chat;

public final class HoverEvent {
    public enum Action {
        SHOW_TEXT
    }

    public final Action action;
    public final BaseComponent[] text;

    public HoverEvent(Action action, BaseComponent[] text) {
        this.action = action;
        this.text = text;
    }
}
