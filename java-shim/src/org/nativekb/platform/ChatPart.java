package org.nativekb.platform;

/** A piece of a chat line, which may be a button. */
public final class ChatPart {
    /** By the names that the server's chat library has for them. */
    public enum Colour {
        WHITE, GRAY, DARK_GRAY, GOLD, GREEN, RED, AQUA
    }

    public final String text;
    final Colour colour;
    /** Null for none, as is the command. */
    final String hover;
    final String command;
    /** Whether a click sends the command, or only types it. */
    final boolean runs;

    public ChatPart(String text, Colour colour, String hover, String command, boolean runs) {
        this.text = text;
        this.colour = colour;
        this.hover = hover;
        this.command = command;
        this.runs = runs;
    }
}
