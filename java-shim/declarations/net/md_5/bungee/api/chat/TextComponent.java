package net.md_5.bungee.api.chat;

public final class TextComponent extends BaseComponent {
    public TextComponent(String text) {
        this.text = text;
    }
}
