package org.nativekb.command;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.nativekb.server.ChatPart;
import org.nativekb.server.ChatPart.Colour;

/** A line with colours and buttons. Its text may come from users, but a button's command must not. */
final class ChatLine {
    final List<ChatPart> parts = new ArrayList<>();

    ChatLine text(String text, Colour colour) {
        return add(text, colour, null, null, false);
    }

    ChatLine withHover(String text, Colour colour, String hover) {
        return add(text, colour, hover, null, false);
    }

    /** A click runs /kb with these arguments. */
    ChatLine button(String label, Colour colour, String hover, String words) {
        String command = "/" + CommandAlias.FULL + " " + words;
        return add("[" + label + "]", colour, hover, command, true).text(" ", Colour.WHITE);
    }

    /** A click puts /kb and these arguments into the chat box. */
    ChatLine suggestion(String text, Colour colour, String hover, String words) {
        return add(text, colour, hover, Chat.escape("/kb " + words), false);
    }

    String plainText() {
        return parts.stream().map(part -> part.text).collect(Collectors.joining());
    }

    private ChatLine add(String text, Colour colour, String hover, String command, boolean runs) {
        parts.add(new ChatPart(Chat.escape(text), colour, hover == null ? null : Chat.escape(hover), command, runs));
        return this;
    }
}
