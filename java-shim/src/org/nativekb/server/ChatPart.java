package org.nativekb.server;

/** A piece of a chat line, which may be a button. */
public final class ChatPart {
    public enum Colour {
        WHITE('f'), GRAY('7'), DARK_GRAY('8'), GOLD('6'), GREEN('a'), RED('c'), AQUA('b');

        final char code;

        Colour(char code) {
            this.code = code;
        }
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
