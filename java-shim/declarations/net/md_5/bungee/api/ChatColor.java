package net.md_5.bungee.api;

/** An enum at first, and a class from 1.16. */
public final class ChatColor {
    public final char code;

    private ChatColor(char code) {
        this.code = code;
    }

    public static ChatColor getByChar(char code) {
        return new ChatColor(code);
    }
}
